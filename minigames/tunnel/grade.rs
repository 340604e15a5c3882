//! How hard a race is.

/// Tapes and saves hold it by its place, so the order stays.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Grade {
    Normal,
    Hard,
    Extreme,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Hard, Self::Extreme];

    /// Its `data-action`, and its name in a save of version 1.
    pub fn id(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Extreme => "extreme",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Extreme => "Extreme",
        }
    }
}
