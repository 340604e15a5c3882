use super::{Kind, plan::ROUNDS};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn kind(self) -> Kind {
        match self {
            Self::Easy => Kind::Easy,
            Self::Medium => Kind::Medium,
            Self::Hard => Kind::Hard,
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.kind().id() == id)
    }

    /// The level of a round, counted from 0. It climbs by 50 over the run, gently at both ends.
    pub fn level(self, round: usize) -> u8 {
        let t = round as f32 / (ROUNDS - 1) as f32;
        25 * self as u8 + (50.0 * t * t * (3.0 - 2.0 * t)).round() as u8
    }
}

#[test]
fn each_difficulty_climbs_through_its_own_range() {
    let ends =
        Difficulty::ALL.map(|difficulty| (difficulty.level(0), difficulty.level(ROUNDS - 1)));
    assert_eq!(ends, [(0, 50), (25, 75), (50, 100)]);
    assert!((0..ROUNDS).map(|round| Difficulty::Hard.level(round)).is_sorted());
}
