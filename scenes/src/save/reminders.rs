use minigames::common::save::{Merge, Part};
use serde::{Deserialize, Serialize};

/// What has been done to keep the save from being cleared. It is about this browser, so it is no part
/// of an export.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Reminders {
    /// The last date on which the browser was asked to keep it, in days since 1970.
    pub asked_on: Option<u32>,
    pub has_offered_backup: bool,
}

impl Part for Reminders {
    const NAME: &str = "reminders";
}

impl Merge for Reminders {
    fn merge(&mut self, theirs: Self) {
        self.asked_on = self.asked_on.max(theirs.asked_on);
        self.has_offered_backup |= theirs.has_offered_backup;
    }
}
