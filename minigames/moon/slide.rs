//! The round's puzzle: three stars strung along one slide.

use super::drawing::{Drawing, Stroke, relax};
use super::grid::Grid;
use super::rules::{CLEARANCE, End, Roll};
use promenade::prelude::*;

/// How many straight pieces the line under a path has.
const PIECES: u32 = 10;
const POLISH_PASSES: u32 = 50;
/// How much of their reach the stars have lost by level 100.
const MOST_SHRINK: f32 = 16.0;
/// At level 100 the moon must climb back the square of this share of its fall, so bumps cost the win.
const MOST_BEYOND: f32 = 0.97;

/// The puzzle, and the line that it was made from. A few of the steepest climbs are too much even for
/// that line, so each is tried first.
pub fn generate(rng: &mut Rng, level: Level) -> (Drawing, Vec<Vec2>) {
    loop {
        let (drawing, line) = draft(rng, level);
        let (grid, mut roll) = (Grid::of(&[Stroke::chalk(polish(&line))]), Roll::new(&drawing));
        if std::iter::repeat_with(|| roll.step(&[&grid])).find_map(|end| end) == Some(End::Won) {
            return (drawing, line);
        }
    }
}

/// With the level, a slope deepens into a scoop whose far side is higher and higher, and the stars
/// shrink.
fn draft(rng: &mut Rng, level: Level) -> (Drawing, Vec<Vec2>) {
    let start = vec2(rng.float(140.0..190.0), rng.float(170.0..230.0));
    let last_x = rng.float(830.0..875.0);
    // How far past the bottom the last star is, as a share of the way to the bottom.
    let beyond = MOST_BEYOND * level.between(0.0_f32, 1.0).sqrt() - rng.float(0.0..0.03);
    let bottom = vec2(
        start.x + (last_x - start.x) / (1.0 + beyond),
        level.between(720.0, 800.0) + rng.float(-70.0..50.0),
    );
    let height = |x: f32| {
        let out = (x - bottom.x) / (start.x - bottom.x);
        math::lerp(bottom.y, start.y, out * out)
    };
    let across = [rng.float(290.0..380.0), rng.float(500.0..610.0), last_x];
    let mut stars = across.map(|x| vec2(x, height(x))).to_vec();
    let mut line = line_under(&height, start.x, last_x);
    let mut moon = start;
    if rng.chance(0.5) {
        for point in stars.iter_mut().chain(&mut line).chain([&mut moon]) {
            point.x = 1000.0 - point.x;
        }
    }
    let star_shrink = level.between(0.0, MOST_SHRINK);
    (Drawing { moon, stars, star_shrink, ..Drawing::default() }, line)
}

/// What the round makes of a drawn line. It is smoother than a page's, or the stairs of the arrow
/// keys would take the speed that the climb needs.
pub fn polish(points: &[Vec2]) -> Vec<Vec2> {
    relax(points, POLISH_PASSES)
}

/// The line on which the moon's centre follows a graph, from a little before `from` to `to`.
pub fn line_under(height: &dyn Fn(f32) -> f32, from: f32, to: f32) -> Vec<Vec2> {
    const SLACK: f32 = 10.0;
    let before = from - 30.0 * (to - from).signum();
    let point = |piece| {
        let x = math::lerp(before, to, piece as f32 / PIECES as f32);
        let down = vec2(1.0, height(x + 0.5) - height(x - 0.5)).normalize().perp();
        vec2(x, height(x)) + down * (CLEARANCE + SLACK)
    };
    (0..=PIECES).map(point).collect()
}
