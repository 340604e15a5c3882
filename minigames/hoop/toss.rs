//! What becomes of a throw. The rules use the shapes that are drawn, so the doughnut never passes
//! through the horn: it drops on, bounces off, or goes clear.

use super::rules::{Horn, SLING, flight, velocity_after};
use crate::common::*;

/// The pig catches what falls this low.
pub const PIG_Y: f32 = 860.0;
/// The half-width and half-height of the doughnut in `art.svg`, to its outer edge.
const RIM: Vec2 = vec2(91.0, 57.0);
/// The sprinkles lie this share of the way out to the rim. A tip that gets within them is ringed.
const CREST: f32 = 0.725;
/// The hole reaches this share of the way. A tip that is met right under it snags even a flat throw.
const HOLE: f32 = 0.45;
/// The corners of the horn and the head in `art.svg`, from the tip and back to it.
const HEAD: [Vec2; 7] = [
    Vec2::ZERO,
    vec2(-24.0, 136.0),
    vec2(-124.0, 212.0),
    vec2(0.0, 262.0),
    vec2(84.0, 190.0),
    vec2(24.0, 136.0),
    Vec2::ZERO,
];
/// The share of its speed into the head that a bounce gives back, and the least speed that it
/// gives, which outruns her drift.
const SPRING: f32 = 0.5;
const LEAST_REBOUND: f32 = 6.0;
/// Fine enough that the fastest doughnut sinks in by less than the width of its outline.
const STEP_TICKS: f32 = 0.25;

/// A stretch of free flight. Times are in ticks since the throw.
#[derive(Clone, Copy)]
struct Leg {
    start: f32,
    from: Vec2,
    velocity: Vec2,
}

impl Leg {
    fn place(self, ticks: f32) -> Vec2 {
        flight(self.from, self.velocity, ticks - self.start)
    }

    /// The leg that follows a knock from a surface that faces along `normal`.
    fn bounce(self, ticks: f32, normal: Vec2) -> Self {
        let velocity = velocity_after(self.velocity, ticks - self.start);
        let outward = velocity.dot(normal);
        let rebound = (-outward * SPRING).max(LEAST_REBOUND);
        Self {
            start: ticks,
            from: self.place(ticks),
            velocity: velocity + normal * (rebound - outward),
        }
    }
}

/// A throw, worked out to its end.
pub struct Toss {
    /// Each after the first begins with a bounce.
    legs: Vec<Leg>,
    /// The ticks until it is on the horn, or with the pig.
    pub ticks: f32,
    /// If it is on the horn: how far the tip was from its middle, from 0 to 1 at the crest.
    pub off: Option<f32>,
}

impl Toss {
    /// Follows a doughnut that is let go at some tick of the horn's drift.
    pub fn new(horn: &Horn, velocity: Vec2, thrown: f32) -> Self {
        let rim = RIM * horn.doughnut_scale;
        let mut leg = Leg { start: 0.0, from: SLING, velocity };
        let (mut legs, mut ticks) = (vec![leg], 0.0);
        while leg.place(ticks).y < PIG_Y {
            ticks += STEP_TICKS;
            let from_tip = |ticks| leg.place(ticks) - horn.tip(thrown + ticks);
            let Some(normal) = touch(from_tip(ticks), rim) else { continue };
            let is_above = from_tip(ticks).y < 0.0;
            let (nearest_at, off) =
                nearest(ticks, |ticks| (from_tip(ticks) / rim).length() / CREST);
            if is_above && off < 1.0 {
                return Self { legs, ticks: nearest_at, off: Some(off) };
            }
            if is_above && from_tip(ticks).x.abs() < HOLE * rim.x {
                return Self { legs, ticks, off: Some(1.0) };
            }
            if velocity_after(leg.velocity, ticks - leg.start).dot(normal) < LEAST_REBOUND / 2.0 {
                leg = leg.bounce(ticks, normal);
                legs.push(leg);
            }
        }
        Self { legs, ticks, off: None }
    }

    /// Where the doughnut is, some ticks after the throw.
    pub fn place(&self, ticks: f32) -> Vec2 {
        self.legs[self.bounces(ticks)].place(ticks)
    }

    /// How often it has bounced by then.
    pub fn bounces(&self, ticks: f32) -> usize {
        self.legs[1..].iter().filter(|leg| leg.start <= ticks).count()
    }
}

/// The way out of the head, if a doughnut at this offset from the tip touches it.
fn touch(offset: Vec2, rim: Vec2) -> Option<Vec2> {
    // Measured in rims, the doughnut is a circle of radius 1.
    let middle = offset / rim;
    let gap =
        |edge: &[Vec2]| middle - math::nearest_on_segment(middle, edge[0] / rim, edge[1] / rim);
    let least = HEAD.windows(2).map(gap).min_by(|a, b| a.length().total_cmp(&b.length()))?;
    (least.length() < 1.0).then(|| (least / rim).normalize_or(Vec2::NEG_Y))
}

/// When a distance that is shrinking stops doing so, and what it is then.
fn nearest(mut ticks: f32, distance: impl Fn(f32) -> f32) -> (f32, f32) {
    while distance(ticks + STEP_TICKS) < distance(ticks) {
        ticks += STEP_TICKS;
    }
    (ticks, distance(ticks))
}
