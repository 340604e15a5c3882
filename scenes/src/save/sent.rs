use crate::run::Rival;
use minigames::common::save::{Merge, Part};
use serde::{Deserialize, Serialize};

/// The challenges that were sent as links of version 1, by their seeds. An answer of that version
/// has only the friend's results, so it needs these to be told from a new challenge.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Sent(pub(super) Vec<(u32, Rival)>);

impl Sent {
    pub fn of(&self, seed: u32) -> Option<&Rival> {
        self.0.iter().find(|(known, _)| *known == seed).map(|(_, results)| results)
    }
}

impl Part for Sent {
    const NAME: &str = "sent";
}

impl Merge for Sent {
    fn merge(&mut self, mut theirs: Self) {
        theirs.0.retain(|&(seed, _)| self.of(seed).is_none());
        self.0.append(&mut theirs.0);
    }
}
