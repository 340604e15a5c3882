//! Tries lines on a level without showing them, for the tests and the workbench.

use super::drawing::{Drawing, SIDE, Stroke};
use super::grid::Grid;
use super::rules::{CLEARANCE, End, Roll};
use promenade::prelude::*;

pub struct Trial<'d> {
    pub drawing: &'d Drawing,
    pub terrain: Grid,
}

impl<'d> Trial<'d> {
    pub fn of(drawing: &'d Drawing) -> Self {
        Self { drawing, terrain: Grid::of(&drawing.strokes) }
    }

    pub fn wins(&self, lines: &[Stroke]) -> bool {
        let (lines, mut roll) = (Grid::of(lines), Roll::new(self.drawing));
        loop {
            if let Some(end) = roll.step(&[&self.terrain, &lines]) {
                return end == End::Won;
            }
        }
    }

    /// Random straight lines that touch the way the moon goes by itself. No other changes anything.
    pub fn straight_lines(&self, count: usize) -> impl Iterator<Item = [Stroke; 1]> + use<> {
        let (mut roll, mut way) = (Roll::new(self.drawing), vec![self.drawing.moon]);
        while roll.step(&[&self.terrain]).is_none() {
            if roll.at.distance(way[way.len() - 1]) > 5.0 {
                way.push(roll.at);
            }
        }
        let mut rng = Rng::new(0);
        let line = move || {
            let beside = math::heading(rng.float(0.0..360.0)) * rng.float(0.0..CLEARANCE);
            let (touch, along) = (rng.pick(&way) + beside, math::heading(rng.float(0.0..360.0)));
            let ends = [rng.float(-300.0..0.0), rng.float(0.0..1200.0)];
            let end = |reach: f32| (touch + along * reach).clamp(Vec2::ZERO, Vec2::splat(SIDE));
            [Stroke::chalk(ends.map(end).to_vec())]
        };
        std::iter::repeat_with(line).take(count)
    }
}

/// The lines with every point up to 4 units off, which is more than a phone's pixel.
pub fn shaken(lines: &[Stroke], seed: u32) -> Vec<Stroke> {
    let (mut rng, mut lines) = (Rng::new(seed), lines.to_vec());
    for point in lines.iter_mut().flat_map(|line| &mut line.points) {
        *point += vec2(rng.float(-4.0..4.0), rng.float(-4.0..4.0));
    }
    lines
}
