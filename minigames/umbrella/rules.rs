//! A chick that runs from worm to worm, a wind that slants the rain, and how wet the chick gets.

use crate::common::*;

pub const TICKS: usize = 390;
/// The chick stands and stays dry while the player takes hold of the umbrella.
pub const GRACE_TICKS: usize = 45;
pub const START: f32 = 500.0;
/// How far into its swing the wind starts, in radians, so that a gale shows at once.
const FIRST_GUST: f32 = 0.6;
/// The share of the way to the pointer that the umbrella goes in a tick.
const FOLLOW: f32 = 0.4;

/// The street at one tick. Everything is a distance along it.
#[derive(Clone, Copy)]
pub struct Moment {
    pub chick: f32,
    /// Shows where the chick will run before it starts.
    pub worm: f32,
    /// How far the dry patch lies from right under the umbrella.
    pub drift: f32,
}

pub struct Storm {
    pub moments: Vec<Moment>,
    /// Half the width of the dry patch.
    pub cover: f32,
    /// The ticks of rain that soak the chick.
    pub soaked: u32,
}

pub struct Walk {
    pub umbrella: f32,
    pub wet: u32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Storm {
    loop {
        let (cover, soaked) = (level.between(215.0, 150.0), level.between(75, 45));
        let storm = Storm { moments: wander(rng, level), cover, soaked };
        if !storm.is_survived(|_| START) {
            return storm;
        }
    }
}

fn wander(rng: &mut Rng, level: Level) -> Vec<Moment> {
    let speed = level.between(4.0, 7.5);
    let wind = level.between(-30.0_f32, 180.0).max(0.0) * rng.pick(&[-1.0, 1.0]);
    let (mut chick, mut worm, mut rest) = (START, START, 0);
    let moment = |tick: usize| {
        if chick == worm {
            while (worm - chick).abs() < level.between(280.0, 170.0) {
                worm = rng.float(130.0..870.0);
            }
            rest = if tick == 0 { GRACE_TICKS } else { level.between(32, 16) };
        }
        if rest > 0 {
            rest -= 1;
        } else {
            chick = worm.max(chick - speed).min(chick + speed);
        }
        Moment { chick, worm, drift: wind * math::sin(tick as f32 / 55.0 + FIRST_GUST) }
    };
    (0..TICKS).map(moment).collect()
}

impl Storm {
    /// Moves the umbrella toward the pointer for one tick, and says whether the chick is rained on.
    pub fn step(&self, walk: &mut Walk, tick: usize, pointer: f32) -> bool {
        let Moment { chick, drift, .. } = self.moments[tick];
        walk.umbrella = math::lerp(walk.umbrella, pointer.clamp(0.0, 1_000.0), FOLLOW);
        let is_wet = tick >= GRACE_TICKS && (walk.umbrella + drift - chick).abs() > self.cover;
        walk.wet += u32::from(is_wet);
        is_wet
    }

    fn is_survived(&self, pointer_at: impl Fn(usize) -> f32) -> bool {
        let mut walk = Walk { umbrella: START, wet: 0 };
        (0..TICKS).all(|tick| {
            self.step(&mut walk, tick, pointer_at(tick));
            walk.wet < self.soaked
        })
    }
}

#[test]
fn following_a_fifth_of_a_second_late_keeps_the_chick_dry_and_standing_still_does_not() {
    sweep(|rng, level| {
        let storm = generate(rng, level);
        let late = |tick: usize| storm.moments[tick.saturating_sub(12)];
        storm.is_survived(|tick| late(tick).chick - late(tick).drift)
            && !storm.is_survived(|_| START)
    });
}
