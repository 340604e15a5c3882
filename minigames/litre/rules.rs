//! An odd bottle that holds somewhat more than a litre, and a tap that runs at a steady rate.

use crate::common::*;

pub const LITRE: f32 = 1_000.0;
/// A bottle is a stack of slices, each of which holds in proportion to its width.
pub const SLICES: usize = 48;
const SLICES_PER_BEND: usize = 8;
/// Half-widths from the foot to the mouth, plainest first.
const SHAPES: [[u8; 7]; 8] = [
    [150, 170, 170, 170, 170, 110, 70],
    [130, 200, 220, 200, 140, 80, 70],
    [220, 205, 165, 125, 90, 65, 65],
    [200, 180, 80, 90, 180, 170, 70],
    [130, 220, 180, 60, 150, 120, 55],
    [110, 200, 210, 90, 50, 80, 180],
    [190, 70, 210, 150, 50, 170, 70],
    [160, 225, 60, 190, 55, 60, 150],
];
const SHAPES_IN_PLAY: usize = 3;

pub struct Bottle {
    /// The half-width of each slice, from the foot up.
    pub widths: Vec<f32>,
    pub capacity_ml: f32,
    pub ml_per_ms: f32,
    /// How far from a litre still wins.
    pub margin_ml: f32,
}

pub fn generate(rng: &mut Rng, level: Level) -> Bottle {
    let shape = SHAPES[level.between(0, SHAPES.len() - SHAPES_IN_PLAY) + rng.below(SHAPES_IN_PLAY)];
    let bends = shape.map(|width| f32::from(width) * rng.float(0.9..1.1));
    let width = |slice: usize| {
        let bend = slice / SLICES_PER_BEND;
        let t = (slice % SLICES_PER_BEND) as f32 / SLICES_PER_BEND as f32;
        // A Catmull-Rom curve, which is round like blown glass.
        let [a, b, c, d] = [0, 1, 2, 3].map(|step| bends[(bend + step).clamp(1, bends.len()) - 1]);
        let bow = math::lerp(2.0 * b - a - c, 2.0 * c - b - d, t);
        math::lerp(b, c, t) + bow * t * (1.0 - t) / 2.0
    };
    Bottle {
        widths: (0..SLICES).map(width).collect(),
        capacity_ml: rng.float(1_200.0..1_380.0),
        ml_per_ms: LITRE / level.between(2_700.0, 1_700.0),
        margin_ml: level.between(100.0_f32, 42.0).round(),
    }
}

impl Bottle {
    /// How many slices this much fills.
    pub fn depth(&self, ml: f32) -> f32 {
        let mut left = ml / self.capacity_ml * self.widths.iter().sum::<f32>();
        let mut depth = 0.0;
        for width in &self.widths {
            depth += (left / width).clamp(0.0, 1.0);
            left -= width;
        }
        depth
    }

    pub fn merit(&self, ml: f32) -> Option<f32> {
        let error = (ml.round() - LITRE).abs();
        (error <= self.margin_ml).then(|| 1.0 - error / self.margin_ml)
    }
}

#[test]
fn the_winning_band_is_below_the_brim_easy_to_see_and_long_enough_to_hit() {
    sweep(|rng, level| {
        let bottle = generate(rng, level);
        let [low, high] = [-1.0, 1.0].map(|way| bottle.depth(LITRE + way * bottle.margin_ml));
        let wins = |ms: f32| bottle.merit(LITRE + ms * bottle.ml_per_ms).is_some();
        high < SLICES as f32 - 1.0 && high - low > 1.5 && wins(-65.0) && wins(65.0)
    });
}
