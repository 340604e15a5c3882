//! Strokes on a canvas. It is painted only when they change, so a still drawing costs a frame nothing.

use super::drawing::{Ink, LONGEST_PAUSE_MS, SIDE, Stroke, resample};
use crate::common::*;
use promenade::stage::Canvas;

const ERASER_REACH: f32 = 36.0;
/// A longer drawing is replayed faster, to fit.
const LONGEST_REPLAY_MS: u32 = 9_000;
const TICK_MS: u32 = 17;
/// However large the drawing, a tick of the replay paints no more points than this,
const MOST_POINTS_A_TICK: usize = 80;
/// and an edit or a roll no more than about this many before the replay takes over again.
const MOST_POINTS_AT_ONCE: usize = 3_000;
const SCRATCH: &Sound = &[Tone::noise(3200.0, 60).swell(15).gain(0.06)];

enum Edit {
    Added,
    Erased(usize, Stroke),
}

pub struct Sheet<'s> {
    pub strokes: Vec<Stroke>,
    canvas: Canvas<'s>,
    chalk: &'static str,
    /// How much of the recording a tick of the replay covers.
    pace_ms: u32,
    edits: Vec<Edit>,
    /// The stroke and the point that a replay has reached, until it is over.
    nib: Option<(usize, usize)>,
}

impl<'s> Sheet<'s> {
    /// A sheet on which the strokes are yet to be [replayed](Self::replay).
    pub fn new(stage: &'s Stage, chalk: &'static str, strokes: Vec<Stroke>) -> Self {
        let canvas = stage.canvas("sheet", SIDE as u32, SIDE as u32);
        canvas.node.at((500, 500));
        let waits = strokes.iter().flat_map(|stroke| &stroke.waits_ms);
        let total_ms: u32 = waits.map(|&ms| u32::from(ms)).sum();
        let pace_ms = TICK_MS * total_ms.max(LONGEST_REPLAY_MS) / LONGEST_REPLAY_MS;
        Self { strokes, canvas, chalk, pace_ms, edits: Vec::new(), nib: Some((0, 0)) }
    }

    pub fn add(&mut self, stroke: Stroke) {
        self.finish();
        self.paint(&stroke);
        self.strokes.push(stroke);
        self.edits.push(Edit::Added);
    }

    /// Takes away the latest stroke that passes a point.
    pub fn erase(&mut self, at: Vec2) {
        if let Some(index) = self.strokes.iter().rposition(|it| it.passes_near(at, ERASER_REACH)) {
            self.edits.push(Edit::Erased(index, self.strokes.remove(index)));
            self.canvas.node.stage().sound(sounds::WHOOSH);
            self.repaint();
        }
    }

    /// Takes back the last edit. With none left, it rewinds the drawing by a stroke.
    pub fn undo(&mut self) {
        match self.edits.pop() {
            Some(Edit::Erased(index, stroke)) => self.strokes.insert(index, stroke),
            _ => drop(self.strokes.pop()),
        }
        self.repaint();
    }

    /// Draws the strokes at the pen's own pace. Dropped, it goes on from there the next time.
    pub async fn replay(&mut self) {
        let stage = self.canvas.node.stage();
        let (mut ticks, mut spare_ms, mut is_fresh) = (stage.clock().ticks(), 0, false);
        let mut room = MOST_POINTS_A_TICK;
        while let Some((index, from)) = self.nib {
            let Some(stroke) = self.strokes.get(index) else { return self.nib = None };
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
    pub fn finish(&mut self) {
        let Some((first, _)) = self.nib.take() else { return };
        let mut painted = 0;
        for (index, stroke) in self.strokes.iter().enumerate().skip(first) {
            if painted > MOST_POINTS_AT_ONCE {
                self.pace_ms = MOST_POINTS_A_TICK as u32 * u32::from(LONGEST_PAUSE_MS);
                return self.nib = Some((index, 0));
            }
            self.paint(stroke);
            painted += stroke.waits_ms.len();
        }
    }

    fn repaint(&mut self) {
        self.canvas.clear();
        self.nib = Some((0, 0));
        self.finish();
    }

    fn trace(&self, ink: Ink, points: &[Vec2]) {
        let (colour, width) = match ink {
            Ink::Chalk => (self.chalk, 10.0),
            Ink::Pencil => (self.chalk, 6.0),
            Ink::Spring => ("#ff9cc2", 6.0),
            Ink::Breeze => ("#3ddba8", 5.0),
        };
        match points {
            &[dot] => self.canvas.stroke(&[dot, dot + 0.1], colour, width),
            _ => self.canvas.stroke(points, colour, width),
        }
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
