//! A deal of cards with some 1s among them, and the points for finding those.

use crate::common::*;

/// Columns and rows, from the easiest table to the hardest.
const TABLES: [(usize, usize); 4] = [(3, 2), (4, 2), (4, 3), (5, 3)];
/// Shared between the 1s as they are found.
const FINDING_POINTS: u32 = 70;
pub const SLIP_PENALTY: u32 = 15;
const CLEAN_BONUS: u32 = 15;
const SPEED_POINTS: f32 = 15.0;
const SLIPS_FORGIVEN: u32 = 1;

pub struct Deal {
    pub numbers: Vec<i32>,
    pub columns: usize,
    pub ones: u32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Deal {
    let (columns, rows) = TABLES[level.between(0, TABLES.len() - 1)];
    let ones = level.between(2, 5);
    // At a glance a 7 passes for a 1.
    let sevens = level.between(0.0, 0.55);
    let mut numbers = vec![1; ones as usize];
    numbers.resize_with(columns * rows, || {
        if rng.chance(sevens) { 7 } else { rng.pick(&[2, 3, 4, 5, 6, 8, 9]) }
    });
    rng.shuffle(&mut numbers);
    Deal { numbers, columns, ones }
}

/// How the player is doing.
pub struct Tally {
    pub ones: u32,
    pub found: u32,
    pub slips: u32,
}

impl Tally {
    pub fn is_won(&self) -> bool {
        self.found == self.ones
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.slips > SLIPS_FORGIVEN
    }

    pub fn points(&self) -> u32 {
        (FINDING_POINTS * self.found / self.ones).saturating_sub(SLIP_PENALTY * self.slips)
    }

    /// What a win adds to the points, given a speed from 0 to 1.
    pub fn bonus(&self, speed: f32) -> u32 {
        u32::from(self.slips == 0) * CLEAN_BONUS + (SPEED_POINTS * speed) as u32
    }
}

#[test]
fn a_deal_has_the_promised_ones_and_a_quick_clean_sweep_scores_100() {
    sweep(|rng, level| {
        let deal = generate(rng, level);
        let found = deal.numbers.iter().filter(|&&number| number == 1).count();
        let tally = Tally { ones: deal.ones, found: found as u32, slips: 0 };
        tally.is_won() && found * 2 < deal.numbers.len() && tally.points() + tally.bonus(1.0) == 100
    });
}
