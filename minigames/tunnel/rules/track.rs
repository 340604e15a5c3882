//! The tube's shape, as a function of the distance along it.

use super::towards;
use promenade::prelude::*;

/// The tube opens into a ribbon once in this distance.
const NARROWS_EVERY: f32 = 900.0;
/// Half of the ribbon's width, in turns.
const NARROWEST: f32 = 0.19;

pub struct Track {
    /// How far the ship has come.
    pub travelled: f32,
    phase: f32,
}

impl Track {
    pub fn new(rng: &mut Rng) -> Self {
        Self { travelled: 0.0, phase: rng.float(0.0..2_000.0) }
    }

    /// Where the tube's axis is. Bends are only seen: they do not push the ship.
    pub fn axis(&self, z: f32) -> Vec2 {
        let wave = |rate: f32| math::sin((self.travelled + z + self.phase) * rate);
        vec2(6.0 * wave(0.041) + 0.7 * wave(0.093), 9.0 * wave(0.029) + 1.1 * wave(0.071))
    }

    /// The angle of the track's middle, and half of its width: 0.5 where the tube is whole.
    pub fn span(&self, z: f32) -> (f32, f32) {
        let along = self.travelled + z;
        let from_narrows = ((along / NARROWS_EVERY + 0.05).fract() - 0.5).abs();
        let half = (from_narrows * 5.0 - 0.35).clamp(NARROWEST, 0.5);
        (0.2 * math::sin((along + self.phase) * 0.013), half)
    }

    /// How far an angle is beyond an edge, with the sign of that edge, or 0 if it is on the track.
    pub fn overhang(&self, angle: f32, z: f32) -> f32 {
        let (middle, half) = self.span(z);
        let off = towards(middle, angle);
        off - off.min(half).max(-half)
    }
}
