use minigames::common::save::{Merge, Pace, Part};
use serde::{Deserialize, Serialize};

/// The player's choices. One that has never been made is `None`, and only then does an import set it.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub is_muted: Option<bool>,
    /// In quarters of the full volume.
    pub music: Option<u8>,
    pub effects: Option<u8>,
    pub motion: Option<Motion>,
    pub pace: Option<Pace>,
    pub delay_ms: Option<i16>,
    pub arcade_level: Option<u8>,
    /// What challenges are signed with.
    pub name: Option<String>,
    /// What was typed for each seat of the last party.
    pub guests: Option<Vec<String>>,
}

#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub enum Motion {
    Less,
    #[default]
    System,
    Full,
}

impl Part for Settings {
    const NAME: &str = "settings";
}

impl Merge for Settings {
    fn merge(&mut self, theirs: Self) {
        *self = Self {
            is_muted: self.is_muted.or(theirs.is_muted),
            music: self.music.or(theirs.music),
            effects: self.effects.or(theirs.effects),
            motion: self.motion.or(theirs.motion),
            pace: self.pace.or(theirs.pace),
            delay_ms: self.delay_ms.or(theirs.delay_ms),
            arcade_level: self.arcade_level.or(theirs.arcade_level),
            name: self.name.take().or(theirs.name),
            guests: self.guests.take().or(theirs.guests),
        };
    }
}
