//! A doughnut's arc, and the one horn that drifts under it. Times are in ticks.

use crate::common::*;
use promenade::input::FULL_PULL;

pub const SLING: Vec2 = vec2(170.0, 760.0);
const GRAVITY: f32 = 0.55;
/// The speed of the weakest throw, and what each unit of pull adds.
const LEAST_SPEED: f32 = 16.0;
const SPEED_A_UNIT: f32 = 0.02;

const DRIFT_RATE: f32 = 0.028;

#[derive(Clone, Copy)]
pub struct Horn {
    /// The middle of its drift.
    pub home: Vec2,
    drift: f32,
    /// How far to either side a doughnut still drops on.
    pub reach: f32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Horn {
    let home = vec2(rng.float(560.0..650.0), rng.float(480.0..560.0));
    Horn { home, drift: level.between(10.0, 120.0), reach: level.between(105.0, 70.0) }
}

/// The velocity that a pull gives.
pub fn throw(pull: Vec2) -> Vec2 {
    let length = pull.length();
    pull * -(LEAST_SPEED + SPEED_A_UNIT * length.min(FULL_PULL)) / length
}

/// Where a doughnut is, some ticks after it is thrown.
pub fn flight(velocity: Vec2, ticks: f32) -> Vec2 {
    SLING + (velocity + Vec2::Y * (GRAVITY / 2.0 * ticks)) * ticks
}

impl Horn {
    pub fn tip(&self, tick: f32) -> Vec2 {
        self.home + Vec2::X * (self.drift * math::sin(tick * DRIFT_RATE))
    }

    /// For a throw at some tick, the ticks until it comes down to the tip's height, and how far
    /// to one side it is then. `None` if it never gets so high.
    pub fn pass(&self, velocity: Vec2, tick: f32) -> Option<(f32, f32)> {
        let spare = velocity.y * velocity.y - 2.0 * GRAVITY * (SLING.y - self.home.y);
        (spare > 0.0 && velocity.y < 0.0).then(|| {
            let ticks = (spare.sqrt() - velocity.y) / GRAVITY;
            (ticks, (flight(velocity, ticks).x - self.tip(tick + ticks).x).abs())
        })
    }
}

#[test]
fn at_any_moment_some_throw_comes_down_on_the_horn() {
    sweep(|rng, level| {
        let (horn, tick) = (generate(rng, level), rng.float(0.0..500.0));
        (95..150).any(|degrees| {
            let velocity = throw(math::heading(degrees as f32) * 380.0);
            horn.pass(velocity, tick).is_some_and(|(ticks, _)| {
                let at = flight(velocity, ticks);
                at.distance(horn.tip(tick + ticks)) < horn.reach / 2.0
                    && flight(velocity, ticks + 1.0).y > at.y
            })
        })
    });
}
