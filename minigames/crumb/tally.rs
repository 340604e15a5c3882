//! What a journey adds up to.

use super::world::run::Run;
use serde::{Deserialize, Serialize};

const FINISH_POINTS: u32 = 1_000;
const SEED_POINTS: u32 = 10;
/// Each tenth of a second under this earns a point.
const PAR_TENTHS: u32 = 3_000;
const TICKS_A_TENTH: u32 = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub struct Tally {
    pub ticks: u32,
    pub tumbles: u32,
    pub seeds: u32,
}

impl Tally {
    /// With the time and the seeds of a stage so far.
    pub fn with(self, run: &Run) -> Self {
        Self { seeds: self.seeds.saturating_add(run.seeds), ..self.later(run.tick) }
    }

    pub fn later(self, ticks: i32) -> Self {
        Self { ticks: self.ticks.saturating_add_signed(ticks), ..self }
    }

    pub fn tenths(self) -> u32 {
        self.ticks / TICKS_A_TENTH
    }

    pub fn points(self) -> u32 {
        let for_time = PAR_TENTHS.saturating_sub(self.tenths());
        SEED_POINTS.saturating_mul(self.seeds).saturating_add(FINISH_POINTS + for_time)
    }
}

/// Such as `2:04.8`.
pub fn clock_face(tenths: u32) -> String {
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
