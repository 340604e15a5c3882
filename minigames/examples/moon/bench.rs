//! What a step costs as scribble piles up, away from the moon and all over it.

use crate::drawing::{Drawing, Stroke};
use crate::grid::Grid;
use crate::rules::Roll;
use promenade::prelude::*;
use std::hint::black_box;
use std::time::Instant;

const STEPS: u32 = 20_000;

/// A random walk in steps of 12 units that stays below `top`.
fn scribble(segments: usize, top: f32) -> Stroke {
    let (mut rng, mut at, mut degrees) = (Rng::new(1), vec2(500.0, 800.0), 0.0);
    let point = |_| {
        degrees += rng.float(-40.0..40.0);
        at = (at + math::heading(degrees) * 12.0).clamp(vec2(0.0, top), Vec2::splat(1000.0));
        at
    };
    Stroke::chalk((0..=segments).map(point).collect())
}

/// The best of five runs of a moon that is let go over a ramp again and again.
fn step_nanoseconds(scribble: &Grid) -> u128 {
    let drawing =
        Drawing { moon: vec2(100.0, 100.0), stars: vec![Vec2::ZERO], ..Drawing::default() };
    let ramp = Grid::of(&[Stroke::chalk(vec![vec2(0.0, 150.0), vec2(1000.0, 400.0)])]);
    let run = |_| {
        let (start, mut roll) = (Instant::now(), Roll::new(&drawing));
        for _ in 0..STEPS {
            if black_box(roll.step(&[scribble, &ramp])).is_some() {
                roll = Roll::new(&drawing);
            }
        }
        start.elapsed().as_nanos() / u128::from(STEPS)
    };
    (0..5).map(run).min().unwrap_or_default()
}

pub fn run() {
    println!("segments  filing (µs)  step, far away (ns)  step, everywhere (ns)");
    for segments in [500, 5_000, 50_000] {
        let [far, everywhere] = [600.0, 0.0].map(|top| [scribble(segments, top)]);
        let start = Instant::now();
        let everywhere = Grid::of(&everywhere);
        let filing = start.elapsed().as_micros();
        let [far, everywhere] = [&Grid::of(&far), &everywhere].map(step_nanoseconds);
        println!("{segments:>8}  {filing:>11}  {far:>19}  {everywhere:>21}");
    }
}
