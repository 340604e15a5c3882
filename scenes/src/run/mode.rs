use super::Difficulty;
use minigames::common::save::Pace;
use promenade::round::Verdict;
use serde::{Deserialize, Serialize};

/// Links and the save hold these: add variants only at the end.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Mode {
    Marathon(Difficulty),
    /// The rounds of someone's marathon, against their results.
    Challenge(Difficulty, Rival),
    /// The marathon of a date, in days since 1970.
    Daily(u32),
    OneLife,
    /// The players' names, by seat.
    Party(Vec<String>),
}

/// The other side of a challenge.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Rival {
    /// Empty if they gave none.
    pub name: String,
    pub pace: Pace,
    pub verdicts: Vec<Verdict>,
}

/// What a run's result is compared with. The save holds these: add variants only at the end.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Kind {
    Easy,
    Medium,
    Hard,
    OneLife,
    Daily,
    Challenge,
    Party,
}

impl Mode {
    pub fn difficulty(&self) -> Difficulty {
        match *self {
            Self::Marathon(difficulty) | Self::Challenge(difficulty, _) => difficulty,
            Self::Daily(_) | Self::OneLife | Self::Party(_) => Difficulty::Medium,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Marathon(difficulty) => difficulty.kind(),
            Self::OneLife => Kind::OneLife,
            Self::Daily(_) => Kind::Daily,
            Self::Challenge(..) => Kind::Challenge,
            Self::Party(_) => Kind::Party,
        }
    }

    pub fn rival(&self) -> Option<&Rival> {
        if let Self::Challenge(_, rival) = self { Some(rival) } else { None }
    }

    /// Whether its score is a result however early it stops. A marathon must be finished.
    pub fn counts_as_it_goes(&self) -> bool {
        matches!(self, Self::Daily(_) | Self::OneLife)
    }
}

impl Rival {
    pub fn score(&self) -> u32 {
        self.score_before(self.verdicts.len())
    }

    pub fn score_before(&self, index: usize) -> u32 {
        self.verdicts.iter().take(index).map(|verdict| verdict.points).sum()
    }
}

impl Kind {
    /// Those that one player plays alone.
    pub const SOLO: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::OneLife, Self::Daily, Self::Challenge];

    /// Its name in addresses, keys, classes and `data-action`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::OneLife => "life",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Party => "party",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::OneLife => "One Life",
            Self::Daily => "Daily",
            Self::Challenge => "Challenge",
            Self::Party => "Party",
        }
    }
}
