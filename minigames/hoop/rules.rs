//! A doughnut's arc, and the one horn that drifts under it. Times are in ticks.

use crate::common::*;
use promenade::input::FULL_PULL;

pub const SLING: Vec2 = vec2(170.0, 760.0);
pub const GRAVITY: f32 = 0.55;
/// The speed of the weakest throw, and what each unit of pull adds.
const LEAST_SPEED: f32 = 16.0;
const SPEED_A_UNIT: f32 = 0.02;

const DRIFT_RATE: f32 = 0.028;

#[derive(Clone, Copy)]
pub struct Horn {
    /// The middle of its drift.
    pub home: Vec2,
    drift: f32,
    /// The size of the doughnut that has to go over it.
    pub doughnut_scale: f32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Horn {
    let home = vec2(rng.float(560.0..650.0), rng.float(480.0..560.0));
    Horn { home, drift: level.between(10.0, 120.0), doughnut_scale: level.between(1.3, 0.875) }
}

/// The velocity that a pull gives.
pub fn throw(pull: Vec2) -> Vec2 {
    let length = pull.length();
    pull * -(LEAST_SPEED + SPEED_A_UNIT * length.min(FULL_PULL)) / length
}

/// Where a doughnut is, some ticks after it leaves a place, if nothing is in its way.
pub fn flight(from: Vec2, velocity: Vec2, ticks: f32) -> Vec2 {
    from + velocity_after(velocity, ticks / 2.0) * ticks
}

pub fn velocity_after(velocity: Vec2, ticks: f32) -> Vec2 {
    velocity + Vec2::Y * (GRAVITY * ticks)
}

impl Horn {
    pub fn tip(&self, tick: f32) -> Vec2 {
        self.home + Vec2::X * (self.drift * math::sin(tick * DRIFT_RATE))
    }
}
