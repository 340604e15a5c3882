//! Segments filed by place, so that a step looks only at those near the moon.

use super::drawing::{Ink, Stroke};
use promenade::prelude::*;

/// [`Grid::near`] gives every segment within this distance.
pub const RANGE: f32 = 56.0;
const CELL: f32 = 40.0;
/// The cells cover the square and this much around it.
const MARGIN: f32 = 80.0;
const ACROSS: usize = 29;

#[derive(Clone, Copy)]
pub struct Segment {
    pub ends: [Vec2; 2],
    pub ink: Ink,
}

impl Segment {
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        math::nearest_on_segment(point, self.ends[0], self.ends[1])
    }
}

pub struct Grid {
    segments: Vec<Segment>,
    /// A segment is listed in every cell that it is in range of, so a look-up reads one list.
    cells: Vec<Vec<u32>>,
}

fn cell_of(point: Vec2) -> [usize; 2] {
    [point.x, point.y].map(|along| (((along + MARGIN) / CELL) as usize).min(ACROSS - 1))
}

impl Grid {
    pub fn of(strokes: &[Stroke]) -> Self {
        let mut grid = Self { segments: Vec::new(), cells: vec![Vec::new(); ACROSS * ACROSS] };
        for stroke in strokes {
            stroke.segments().for_each(|ends| grid.add(Segment { ends, ink: stroke.ink }));
        }
        grid
    }

    fn add(&mut self, segment: Segment) {
        const FROM_CENTRE: f32 = RANGE + CELL * 0.71;
        let [a, b] = segment.ends;
        let ([left, top], [right, bottom]) = (cell_of(a.min(b) - RANGE), cell_of(a.max(b) + RANGE));
        for row in top..=bottom {
            for column in left..=right {
                let centre = (vec2(column as f32, row as f32) + 0.5) * CELL - MARGIN;
                if segment.nearest(centre).distance_squared(centre) < FROM_CENTRE * FROM_CENTRE {
                    self.cells[row * ACROSS + column].push(self.segments.len() as u32);
                }
            }
        }
        self.segments.push(segment);
    }

    pub fn near(&self, point: Vec2) -> impl Iterator<Item = &Segment> {
        let [column, row] = cell_of(point);
        self.cells[row * ACROSS + column].iter().map(|&index| &self.segments[index as usize])
    }
}
