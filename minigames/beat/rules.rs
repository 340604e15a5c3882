//! A few bars of four, each leading up to a ONE, and how near to it a strike must be.

use crate::common::*;

pub const BEATS_IN_A_BAR: u32 = 4;
pub const SLIPS_FORGIVEN: u32 = 1;
/// A strike this near to the ONE is perfect.
const PERFECT_MS: u32 = 40;

pub struct Tune {
    pub beat_ms: u32,
    /// How early or late a strike may be.
    pub window_ms: u32,
    /// For each bar, the last count that the band sings. The player must feel the rest.
    pub last_counts: Vec<u32>,
}

pub fn generate(rng: &mut Rng, level: Level) -> Tune {
    let beat_ms = level.between(530, 370) + rng.below(25) as u32;
    let most_dropped: u32 = level.between(0, 2);
    // The first bar is whole, to give the tempo, and the gaps grow from there.
    let last_count = |bar: u32| BEATS_IN_A_BAR - most_dropped.min(bar);
    let last_counts = (0..level.between(3, 4)).map(last_count).collect();
    Tune { beat_ms, window_ms: level.between(190, 110), last_counts }
}

impl Tune {
    pub fn bars(&self) -> u32 {
        self.last_counts.len() as u32
    }

    /// When the ONE at the end of a bar falls.
    pub fn one_ms(&self, bar: u32) -> u32 {
        (bar + 1) * BEATS_IN_A_BAR * self.beat_ms
    }

    /// When a press begins to count for a bar. One before that is a straggler from the last ONE.
    pub fn open_ms(&self, bar: u32) -> u32 {
        bar * BEATS_IN_A_BAR * self.beat_ms + self.beat_ms * 3 / 4
    }

    /// When a ONE that nobody struck is given up.
    pub fn close_ms(&self, bar: u32) -> u32 {
        self.open_ms(bar + 1)
    }

    /// How good a strike at `ms` is, from 0 to 1, or `None` if it misses the bar's ONE.
    pub fn merit(&self, bar: u32, ms: u32) -> Option<f32> {
        let spare = self.window_ms.checked_sub(ms.abs_diff(self.one_ms(bar)))?;
        Some((spare as f32 / (self.window_ms - PERFECT_MS) as f32).min(1.0))
    }
}

#[test]
fn of_the_beats_only_each_one_scores_and_the_band_gives_the_tempo_first() {
    sweep(|rng, level| {
        let tune = generate(rng, level);
        let is_fair = |bar: u32| {
            let merits = (1..=4).map(|beat| tune.merit(bar, (4 * bar + beat) * tune.beat_ms));
            merits.eq([None, None, None, Some(1.0)])
                && tune.merit(bar, tune.close_ms(bar)).is_none()
                && tune.last_counts[bar as usize] >= 2
        };
        (0..tune.bars()).all(is_fair)
            && tune.last_counts[0] == 4
            && tune.one_ms(tune.bars() - 1) <= 8_000
    });
}
