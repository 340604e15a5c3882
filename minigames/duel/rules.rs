//! Some feints, then the 1, and the time that the rival needs to draw.

use crate::common::*;

/// The same in every duel, so that the fuse does not tell when the 1 will come.
pub const LIMIT_MS: u32 = 8_000;
/// A draw this quick earns every point.
const LIGHTNING_MS: u32 = 280;
/// From the least like a 1 to the most.
const FEINTS: [&str; 12] = ["8", "3", "5", "0", "6", "2", "9", "4", "7", "10", "11", "71"];
const FEINTS_IN_PLAY: usize = 6;

pub struct Duel {
    /// Each sign, after the pause that comes before it. The last is the 1.
    pub signs: Vec<(u32, &'static str)>,
    pub rival_ms: u32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Duel {
    let feints = &FEINTS[level.between(0, FEINTS.len() - FEINTS_IN_PLAY)..];
    let count = level.between(1, 3) + rng.below(level.between(3, 4));
    let words = rng.order(FEINTS_IN_PLAY).into_iter().take(count).map(|index| feints[index]);
    let shortest = level.between(850, 550);
    let signs = words.chain(["1"]).map(|word| (shortest + rng.below(450) as u32, word)).collect();
    Duel { signs, rival_ms: level.between(1_100, 540) }
}

impl Duel {
    /// When the 1 shows.
    pub fn one_ms(&self) -> u32 {
        self.signs.iter().map(|&(pause, _)| pause).sum()
    }

    pub fn merit(&self, reaction_ms: u32) -> f32 {
        self.rival_ms.saturating_sub(reaction_ms) as f32 / (self.rival_ms - LIGHTNING_MS) as f32
    }
}

#[test]
fn only_the_last_sign_is_a_one_and_the_duel_ends_before_the_fuse() {
    sweep(|rng, level| {
        let duel = generate(rng, level);
        duel.signs.iter().position(|&(_, word)| word == "1") == Some(duel.signs.len() - 1)
            && duel.signs.windows(2).all(|pair| pair[0].1 != pair[1].1 && pair[1].0 > 333)
            && duel.one_ms() + duel.rival_ms < LIMIT_MS
    });
}
