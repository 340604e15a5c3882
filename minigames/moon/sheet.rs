//! Strokes on a canvas. It is painted only when they change, so a still drawing costs a frame nothing.

use super::drawing::{Ink, LONGEST_PAUSE_MS, SIDE, Stroke, resample};
use crate::common::*;
use promenade::stage::Canvas;

/// A canvas cannot read the palette's variables, so these repeat its paper, sky, pink and mint.
pub const CHALK: &str = "#fff6e5";
pub const PLAYERS_CHALK: &str = "#5cc2ff";
const SPRING: &str = "#ff9cc2";
const BREEZE: &str = "#3ddba8";
/// A longer drawing is replayed faster, to fit.
const LONGEST_REPLAY_MS: u32 = 9_000;
const TICK_MS: u32 = 17;
/// However large the drawing, a tick of the replay paints no more points than this,
const MOST_POINTS_A_TICK: usize = 80;
/// and an edit or a roll no more than about this many before the replay takes over again.
const MOST_POINTS_AT_ONCE: usize = 3_000;
const SCRATCH: &Sound = &[Tone::noise(3200.0, 60).swell(15).gain(0.06)];

/// The colour and the width of an ink.
pub fn look(ink: Ink, chalk: &'static str) -> (&'static str, f32) {
    match ink {
        Ink::Chalk => (chalk, 10.0),
        Ink::Pencil => (chalk, 6.0),
        Ink::Spring => (SPRING, 6.0),
        Ink::Breeze => (BREEZE, 5.0),
    }
}

pub fn trace(canvas: &Canvas, points: &[Vec2], (colour, width): (&str, f32)) {
    match points {
        &[dot] => canvas.stroke(&[dot, dot + 0.1], colour, width),
        _ => canvas.stroke(points, colour, width),
    }
}

/// Each method is given the strokes as they now are.
pub struct Sheet<'s> {
    canvas: Canvas<'s>,
    chalk: &'static str,
    /// How much of the recording a tick of the replay covers.
    pace_ms: u32,
    /// The stroke and the point that a replay has reached, until it is over.
    nib: Option<(usize, usize)>,
}

impl<'s> Sheet<'s> {
    /// A sheet on which the strokes are yet to be [replayed](Self::replay).
    pub fn new(stage: &'s Stage, chalk: &'static str, strokes: &[Stroke]) -> Self {
        let canvas = stage.canvas("sheet", SIDE as u32, SIDE as u32);
        canvas.node.at((500, 500));
        let waits = strokes.iter().flat_map(|stroke| &stroke.waits_ms);
        let total_ms: u32 = waits.map(|&ms| u32::from(ms)).sum();
        let pace_ms = TICK_MS * total_ms.max(LONGEST_REPLAY_MS) / LONGEST_REPLAY_MS;
        Self { canvas, chalk, pace_ms, nib: Some((0, 0)) }
    }

    /// Shows a stroke that has been added after the others.
    pub fn add_last(&mut self, strokes: &[Stroke]) {
        self.finish(strokes);
        strokes.last().into_iter().for_each(|stroke| self.paint(stroke));
    }

    /// Draws the strokes at the pen's own pace. Dropped, it goes on from there the next time.
    pub async fn replay(&mut self, strokes: &[Stroke]) {
        let stage = self.canvas.node.stage();
        let (mut ticks, mut spare_ms, mut is_fresh) = (stage.clock().ticks(), 0, false);
        let mut room = MOST_POINTS_A_TICK;
        while let Some((index, from)) = self.nib {
            let Some(stroke) = strokes.get(index) else { return self.nib = None };
            let mut to = from;
            while let Some(wait_ms) = stroke.waits_ms.get(to).map(|&ms| u32::from(ms))
                && wait_ms <= spare_ms
                && room > 0
            {
                (spare_ms, to, room) = (spare_ms - wait_ms, to + 1, room - 1);
            }
            if to > from {
                self.trace(stroke.ink, &stroke.points[from.saturating_sub(1)..to]);
                is_fresh |= from == 0;
            }
            if to == stroke.waits_ms.len() {
                self.adorn(stroke);
                self.nib = Some((index + 1, 0));
                continue;
            }
            self.nib = Some((index, to));
            // One scratch a tick, however many strokes a quick replay begins in it.
            if std::mem::take(&mut is_fresh) {
                stage.sound(SCRATCH);
            }
            ticks.next().await;
            (spare_ms, room) = (spare_ms + self.pace_ms, MOST_POINTS_A_TICK);
        }
    }

    /// Shows whatever the replay has not reached. The rest of a vast recording follows in haste.
    pub fn finish(&mut self, strokes: &[Stroke]) {
        let Some((first, _)) = self.nib.take() else { return };
        let mut painted = 0;
        for (index, stroke) in strokes.iter().enumerate().skip(first) {
            if painted > MOST_POINTS_AT_ONCE {
                self.pace_ms = MOST_POINTS_A_TICK as u32 * u32::from(LONGEST_PAUSE_MS);
                return self.nib = Some((index, 0));
            }
            self.paint(stroke);
            painted += stroke.waits_ms.len();
        }
    }

    pub fn repaint(&mut self, strokes: &[Stroke]) {
        self.canvas.clear();
        self.nib = Some((0, 0));
        self.finish(strokes);
    }

    fn trace(&self, ink: Ink, points: &[Vec2]) {
        trace(&self.canvas, points, look(ink, self.chalk));
    }

    fn paint(&self, stroke: &Stroke) {
        self.trace(stroke.ink, &stroke.points);
        self.adorn(stroke);
    }

    /// Coils and arrows tell the inks apart without their colours.
    fn adorn(&self, stroke: &Stroke) {
        let spacing = match stroke.ink {
            Ink::Spring => 26.0,
            Ink::Breeze => 60.0,
            _ => return,
        };
        for pair in resample(&stroke.points, spacing).windows(2) {
            let (tip, along) = (pair[1], (pair[1] - pair[0]).normalize_or_zero());
            let (back, side) = (tip - along * 20.0, along.perp() * 15.0);
            if stroke.ink == Ink::Spring {
                self.trace(stroke.ink, &[pair[0] - side, pair[0].midpoint(tip) + side, tip - side]);
            } else {
                self.trace(stroke.ink, &[back - side, tip, back + side]);
            }
        }
    }
}
