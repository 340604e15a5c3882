//! The round's puzzle: three stars strung along one slide.

use super::drawing::Drawing;
use super::rules::CLEARANCE;
use promenade::prelude::*;

/// How many straight pieces the line under a path has.
const PIECES: u32 = 8;

/// The puzzle, and the line that it was made from. A slope deepens into a scoop with the level.
pub fn generate(rng: &mut Rng, level: Level) -> (Drawing, Vec<Vec2>) {
    let start = vec2(rng.float(140.0..190.0), rng.float(170.0..230.0));
    let bottom = vec2(
        level.between(1000.0, 600.0) + rng.float(-25.0..45.0),
        level.between(720.0, 760.0) + rng.float(-90.0..50.0),
    );
    let height = |x: f32| {
        let out = (x - bottom.x) / (start.x - bottom.x);
        math::lerp(bottom.y, start.y, out * out)
    };
    let across = [rng.float(290.0..380.0), rng.float(520.0..630.0), rng.float(820.0..870.0)];
    let mut stars = across.map(|x| vec2(x, height(x))).to_vec();
    let mut line = line_under(&height, start.x, across[2]);
    let mut moon = start;
    if rng.chance(0.5) {
        for point in stars.iter_mut().chain(&mut line).chain([&mut moon]) {
            point.x = 1000.0 - point.x;
        }
    }
    (Drawing { moon, stars, ..Drawing::default() }, line)
}

/// The line on which the moon's centre follows a graph, from a little before `from` to `to`.
pub fn line_under(height: &dyn Fn(f32) -> f32, from: f32, to: f32) -> Vec<Vec2> {
    const SLACK: f32 = 14.0;
    let before = from - 30.0 * (to - from).signum();
    let point = |piece| {
        let x = math::lerp(before, to, piece as f32 / PIECES as f32);
        let down = vec2(1.0, height(x + 0.5) - height(x - 0.5)).normalize().perp();
        vec2(x, height(x)) + down * (CLEARANCE + SLACK)
    };
    (0..=PIECES).map(point).collect()
}
