//! How the moon rolls. Lengths are in stage units and times in ticks.

use super::drawing::{Drawing, Ink, SIDE};
use super::grid::{Grid, RANGE, Segment};
use promenade::prelude::*;

pub const MOON_RADIUS: f32 = 34.0;
/// How far the moon's centre stays from the middle of a line.
pub const CLEARANCE: f32 = MOON_RADIUS + 5.0;
/// How near its centre must come to a star's.
pub const STAR_REACH: f32 = MOON_RADIUS + 22.0;
const GRAVITY: f32 = 0.11;
const RESTITUTION: f32 = 0.4;
/// With the clearance, this stays within the grid's range.
pub const TOP_SPEED: f32 = 16.0;
const SPRING_SPEED: f32 = 10.5;
const BREEZE_SPEED: f32 = 8.0;
/// The share of the way to the breeze's velocity that the moon goes in a tick.
const BREEZE_GRIP: f32 = 0.14;
/// How hard a breeze draws the moon toward its middle.
const BREEZE_PULL: f32 = 0.12;
/// The moon is lost this far outside the square.
const EDGE: f32 = 70.0;
/// It is stuck if it stays this near to one place for this long.
const REST: (f32, u32) = (20.0, 70);
const LONGEST_ROLL: u32 = 30 * 60;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum End {
    Won,
    Fell,
    Stuck,
}

/// One release of the moon.
pub struct Roll {
    pub at: Vec2,
    pub velocity: Vec2,
    /// The stars that are still to be caught.
    pub stars: Vec<Vec2>,
    /// The hardest knock of the last step: the change of speed, and the ink that gave it.
    pub knock: (f32, Ink),
    reach: f32,
    gravity: f32,
    tick: u32,
    /// Where and when it last made headway.
    headway: (Vec2, u32),
}

impl Roll {
    pub fn new(drawing: &Drawing) -> Self {
        Self {
            at: drawing.moon,
            velocity: Vec2::ZERO,
            stars: drawing.stars.clone(),
            knock: (0.0, Ink::Chalk),
            reach: STAR_REACH - drawing.star_shrink,
            gravity: if drawing.floats { -GRAVITY } else { GRAVITY },
            tick: 0,
            headway: (drawing.moon, 0),
        }
    }

    pub fn step(&mut self, grids: &[&Grid]) -> Option<End> {
        let from = self.at;
        let near = || grids.iter().flat_map(|grid| grid.near(from));
        self.tick += 1;
        self.knock.0 = 0.0;
        self.velocity.y += self.gravity;
        self.drift(near().filter(|segment| segment.ink == Ink::Breeze));
        self.velocity = self.velocity.clamp_length_max(TOP_SPEED);
        self.at += self.velocity;

        let solid = || near().filter(|segment| segment.ink != Ink::Breeze);
        // The deepest contact first, or the joints of a smooth line would be bumps.
        for _ in 0..3 {
            match closest(solid(), self.at, CLEARANCE - 0.01) {
                Some(segment) => self.bounce(segment),
                None => break,
            }
        }
        // In a tight wedge one line can push the moon through another.
        self.at = from + (self.at - from).clamp_length_max(TOP_SPEED);
        if solid().any(|segment| crosses([from, self.at], segment.ends)) {
            (self.at, self.velocity) = (from, Vec2::ZERO);
        }

        self.stars.retain(|star| star.distance_squared(self.at) > self.reach * self.reach);
        if self.at.distance(self.headway.0) > REST.0 {
            self.headway = (self.at, self.tick);
        }
        self.end()
    }

    fn end(&self) -> Option<End> {
        let out = (self.at - SIDE / 2.0) / (SIDE / 2.0 + EDGE);
        if self.stars.is_empty() {
            Some(End::Won)
        } else if out.x.abs() > 1.0 || out.y * self.gravity.signum() > 1.0 {
            Some(End::Fell)
        } else {
            (self.tick > self.headway.1 + REST.1 || self.tick > LONGEST_ROLL).then_some(End::Stuck)
        }
    }

    fn drift<'g>(&mut self, breezes: impl Iterator<Item = &'g Segment>) {
        if let Some(breeze) = closest(breezes, self.at, RANGE) {
            let along = (breeze.ends[1] - breeze.ends[0]).normalize_or_zero();
            let wind = along * BREEZE_SPEED + (breeze.nearest(self.at) - self.at) * BREEZE_PULL;
            self.velocity = self.velocity.lerp(wind, BREEZE_GRIP);
        }
    }

    fn bounce(&mut self, segment: &Segment) {
        let nearest = segment.nearest(self.at);
        let normal = (self.at - nearest).normalize_or(Vec2::NEG_Y);
        self.at = nearest + normal * CLEARANCE;
        let inward = -self.velocity.dot(normal);
        if inward > 0.0 {
            let is_spring = segment.ink == Ink::Spring;
            let change = inward + if is_spring { SPRING_SPEED } else { inward * RESTITUTION };
            self.velocity += normal * change;
            if change > self.knock.0 {
                self.knock = (change, segment.ink);
            }
        }
    }
}

fn closest<'g>(
    segments: impl Iterator<Item = &'g Segment>,
    point: Vec2,
    within: f32,
) -> Option<&'g Segment> {
    let (mut least, mut best) = (within * within, None);
    for segment in segments {
        let distance = segment.nearest(point).distance_squared(point);
        if distance < least {
            (least, best) = (distance, Some(segment));
        }
    }
    best
}

fn crosses(first: [Vec2; 2], second: [Vec2; 2]) -> bool {
    let splits = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
        ((b - a).perp_dot(c - a) > 0.0) != ((b - a).perp_dot(d - a) > 0.0)
    };
    splits(first, second) && splits(second, first)
}
