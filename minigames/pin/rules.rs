//! Rows of bowling balls, each with a way through, and a last one that changes its mind.

use crate::common::*;

pub const TRACKS: usize = 5;
pub const MOST_ROWS: usize = 6;
pub const TRACK_WIDTH: f32 = 180.0;
/// The ticks that a row takes to reach the pin.
pub const ROLL_TICKS: f32 = 110.0;
/// A ball hits a pin that is nearer than this, centre to centre.
pub const TOUCH: f32 = 108.0;
const SWERVE_TICKS: f32 = 12.0;
/// The last row comes this much later, so that its swerve is seen.
const HUSH_TICKS: f32 = 35.0;

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// A bit for each track with a ball.
    pub balls: u8,
    /// A track that is free when the row arrives.
    pub gap: usize,
    /// The tick at which it arrives.
    pub due: f32,
}

pub struct Alley {
    pub rows: [Row; MOST_ROWS],
    pub count: usize,
    /// The last row's gap until a ball swerves into it.
    decoy: usize,
    swerve_at: f32,
}

pub fn track_x(track: usize) -> f32 {
    (track as f32 - 2.0) * TRACK_WIDTH
}

pub fn generate(rng: &mut Rng, level: Level) -> Alley {
    let count = level.between(4, MOST_ROWS);
    let mut rows = [Row::default(); MOST_ROWS];
    let (mut gap, mut decoy, mut due) = (TRACKS / 2, 0, ROLL_TICKS);
    for (index, row) in rows.iter_mut().enumerate().take(count) {
        let is_last = index + 1 == count;
        decoy = gap;
        if is_last {
            decoy = beside(rng, gap, 1);
            due += HUSH_TICKS;
        }
        gap = beside(rng, decoy, if is_last { 1 } else { 2 });
        let crowding = level.between(0.0, 1.0) + index as f32 / 5.0;
        let mut balls = 1 << decoy;
        for track in 0..TRACKS {
            balls |= u8::from(track != gap && (is_last || rng.chance(crowding))) << track;
        }
        *row = Row { balls, gap, due };
        due += level.between(72.0, 54.0);
    }
    // Standing in the last gap from the start must not do. The second row blocks the first's gap.
    rows[0].balls |= u8::from(rows[0].gap != gap) << gap;
    Alley { rows, count, decoy, swerve_at: rows[count - 1].due - level.between(75.0, 50.0) }
}

/// Another track, at most `reach` away.
fn beside(rng: &mut Rng, track: usize, reach: usize) -> usize {
    loop {
        let other = rng.below(TRACKS);
        if (1..=reach).contains(&other.abs_diff(track)) {
            return other;
        }
    }
}

impl Alley {
    /// Whether a ball is the one that swerves.
    pub fn is_wild(&self, row: usize, track: usize) -> bool {
        row + 1 == self.count && track == self.decoy
    }

    /// Where that ball is: it rolls down the true gap, and then crosses into the decoy.
    pub fn wild_x(&self, tick: f32) -> f32 {
        let share = ((tick - self.swerve_at) / SWERVE_TICKS).clamp(0.0, 1.0);
        math::lerp(track_x(self.rows[self.count - 1].gap), track_x(self.decoy), share)
    }
}

impl Row {
    pub fn has(self, track: usize) -> bool {
        self.balls >> track & 1 == 1
    }

    /// The room between a pin and the nearest ball, up to that of a pin in the middle of a gap:
    /// 0 to 1, or less if it is hit.
    pub fn room(self, x: f32) -> f32 {
        let mut nearest = TRACK_WIDTH;
        for track in (0..TRACKS).filter(|&track| self.has(track)) {
            nearest = nearest.min((track_x(track) - x).abs());
        }
        (nearest - TOUCH) / (TRACK_WIDTH - TOUCH)
    }
}

#[test]
fn every_row_has_a_gap_within_reach_and_no_place_is_safe_throughout() {
    sweep(|rng, level| {
        let alley = generate(rng, level);
        let rows = &alley.rows[..alley.count];
        let last = rows[alley.count - 1];
        rows.iter().all(|row| row.room(track_x(row.gap)) == 1.0)
            && rows.windows(2).all(|pair| pair[0].gap.abs_diff(pair[1].gap) <= 2)
            && (-36..=36).all(|x| rows.iter().any(|row| row.room(x as f32 * 10.0) < 0.0))
            && last.room(alley.wild_x(last.due - 30.0)) == -TOUCH / (TRACK_WIDTH - TOUCH)
    });
}
