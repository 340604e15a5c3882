//! The medal that a game's record has earned.

use minigames::common::save::Record;
use promenade::round::Minigame;

/// A quick game's medals go by the highest level won.
const WON_LEVELS: [u32; 3] = [0, 50, 100];

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Medal {
    None,
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn of(game: &Minigame, record: Record) -> Self {
        let (reached, least) = match minigames::find_boss(game.id) {
            Some(boss) => (Some(record.best), boss.medals),
            None => (record.won_level.map(u32::from), WON_LEVELS),
        };
        let best = least.iter().rposition(|&least| reached >= Some(least));
        best.map_or(Self::None, |index| [Self::Bronze, Self::Silver, Self::Gold][index])
    }

    /// Its class.
    pub fn id(self) -> &'static str {
        ["no", "bronze", "silver", "gold"][self as usize]
    }

    pub fn words(self) -> &'static str {
        ["no medal", "bronze medal", "silver medal", "gold medal"][self as usize]
    }
}

#[test]
fn a_medal_is_the_best_one_reached() {
    let of = |won_level| Medal::of(&minigames::ALL[0], Record { best: 100, won_level });
    assert_eq!(
        [None, Some(0), Some(49), Some(50), Some(100)].map(of),
        [Medal::None, Medal::Bronze, Medal::Bronze, Medal::Silver, Medal::Gold]
    );
}
