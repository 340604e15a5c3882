//! A bird that flies to and fro with a scoop, over a cone that sways more as it fills.

use crate::common::*;

/// The ticks that a scoop takes to fall.
pub const FALL_TICKS: f32 = 14.0;
/// How far the bird flies to either side.
const FLIGHT: f32 = 270.0;
/// The height of the first scoop above the cone's tip, and of each above the last.
const FIRST: f32 = 255.0;
const STEP: f32 = 88.0;
/// A scoop slides this share of the way to the middle of the one below.
const SETTLE: f32 = 0.5;
const SWAY_RATE: f32 = 0.07;

/// Distances are to the right of the cone's tip, and times are in ticks.
#[derive(Clone, Copy)]
pub struct Cone {
    /// The scoops to drop, of which the last is the cherry.
    pub needed: u32,
    pub stacked: u32,
    /// Where the top scoop is while the cone is upright.
    pub top: f32,
    /// A scoop that lands farther than this from the top one falls off.
    pub reach: f32,
    /// The sum of how far off each was, as shares of the reach.
    pub mess: f32,
    flight: f32,
    rate: f32,
    sway: f32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Cone {
    Cone {
        needed: level.between(3, 5),
        stacked: 0,
        top: 0.0,
        reach: level.between(115.0, 80.0),
        mess: 0.0,
        flight: if rng.chance(0.5) { FLIGHT } else { -FLIGHT },
        rate: level.between(0.03, 0.042) * rng.float(0.95..1.05),
        sway: level.between(0.008, 0.022),
    }
}

impl Cone {
    pub fn bird(&self, tick: f32) -> f32 {
        self.flight * math::cos(tick * self.rate)
    }

    /// How far it leans, in radians.
    pub fn lean(&self, tick: f32) -> f32 {
        self.sway * self.stacked as f32 * math::sin(tick * SWAY_RATE)
    }

    /// The height at which the next scoop comes to rest.
    pub fn height(&self) -> f32 {
        Self::height_of(self.stacked + 1)
    }

    /// The height of a scoop, counted from the one that the cone comes with.
    pub fn height_of(scoop: u32) -> f32 {
        FIRST + STEP * scoop as f32
    }

    /// Where a scoop should land at some tick.
    pub fn target(&self, tick: f32) -> f32 {
        self.top + self.lean(tick) * self.height()
    }

    /// How far from its target a scoop lands, if it is let go at some tick.
    pub fn error(&self, tick: f32) -> f32 {
        self.bird(tick) - self.target(tick + FALL_TICKS)
    }

    pub fn stack(&mut self, error: f32) {
        self.top += error * SETTLE;
        self.mess += error.abs() / self.reach;
        self.stacked += 1;
    }
}

#[test]
fn the_first_moment_misses_and_a_sloppy_stack_can_be_finished_in_eight_seconds() {
    sweep(|rng, level| {
        let mut cone = generate(rng, level);
        let starts_wide = cone.error(10.0).abs() > cone.reach;
        let mut tick = 0.0;
        while cone.stacked < cone.needed && tick < 480.0 {
            // The first tick with 50 ms of slack on both sides, which is near the edge.
            if [-3.0, 0.0, 3.0].iter().all(|slip| cone.error(tick + slip).abs() < cone.reach) {
                cone.stack(cone.error(tick));
                tick += FALL_TICKS + 15.0;
            }
            tick += 1.0;
        }
        starts_wide && cone.stacked == cone.needed
    });
}
