//! A level as it was drawn: timed strokes, the moon's place, and stars.

use promenade::prelude::*;

/// A longer rest of the pen replays as this.
pub const LONGEST_PAUSE_MS: u16 = 300;
pub const SIDE: f32 = 1000.0;
/// A smoothed line has a point about this often, and is relaxed this many times.
const SPACING: f32 = 14.0;
const PASSES: u32 = 10;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ink {
    Chalk,
    /// Chalk with a fine point, for writing.
    Pencil,
    /// Throws the moon off.
    Spring,
    /// Not solid: carries the moon the way that it was drawn.
    Breeze,
}

impl Ink {
    /// In the order that saved levels know them by.
    pub const ALL: [Self; 4] = [Self::Chalk, Self::Pencil, Self::Spring, Self::Breeze];
}

#[derive(Clone, PartialEq, Debug)]
pub struct Stroke {
    pub ink: Ink,
    pub points: Vec<Vec2>,
    /// How long the pen took to reach each point. Empty for a line that is never replayed.
    pub waits_ms: Vec<u16>,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Drawing {
    pub strokes: Vec<Stroke>,
    pub moon: Vec2,
    pub stars: Vec<Vec2>,
    /// Whether the moon falls upward.
    pub floats: bool,
    /// How much nearer than usual the moon must come to a star. Only the round has small stars.
    pub star_shrink: f32,
}

impl Drawing {
    pub fn points(&self) -> usize {
        self.strokes.iter().map(|stroke| stroke.points.len()).sum()
    }
}

impl Stroke {
    pub fn chalk(points: Vec<Vec2>) -> Self {
        Self { ink: Ink::Chalk, points, waits_ms: Vec::new() }
    }

    /// Its segments. A dot is one of no length.
    pub fn segments(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let last = self.points.len().saturating_sub(1);
        let starts = self.points.iter().take(last.max(1)).enumerate();
        starts.map(move |(index, &from)| [from, self.points[last.min(index + 1)]])
    }

    pub fn passes_near(&self, point: Vec2, reach: f32) -> bool {
        self.segments().any(|[a, b]| math::nearest_on_segment(point, a, b).distance(point) < reach)
    }
}

pub fn length(points: &[Vec2]) -> f32 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// Evenly spaced points along a line, which keep both of its ends.
pub fn resample(points: &[Vec2], spacing: f32) -> Vec<Vec2> {
    let mut even = Vec::from_iter(points.first().copied());
    let mut ahead = spacing;
    for pair in points.windows(2) {
        let length = pair[0].distance(pair[1]);
        while ahead < length {
            even.push(pair[0].lerp(pair[1], ahead / length));
            ahead += spacing;
        }
        ahead -= length;
    }
    even.extend(points.last());
    even
}

/// Takes out the tremor of a finger and the stairs of the arrow keys, which would trip the moon.
pub fn smooth(points: &[Vec2]) -> Vec<Vec2> {
    relax(points, PASSES)
}

pub fn relax(points: &[Vec2], passes: u32) -> Vec<Vec2> {
    let mut even = resample(points, SPACING);
    // Plain numbers and a slice, since the sweep over every round runs this unoptimised.
    let line = &mut even[..];
    let count = line.len();
    for _ in 0..passes {
        let Some(mut before) = line.first().copied() else { break };
        let mut index = 1;
        while index + 1 < count {
            let (here, next) = (line[index], line[index + 1]);
            line[index].x = (here.x + (before.x + next.x) * 0.5) * 0.5;
            line[index].y = (here.y + (before.y + next.y) * 0.5) * 0.5;
            (before, index) = (here, index + 1);
        }
    }
    even
}
