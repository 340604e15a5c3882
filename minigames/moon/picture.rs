//! A level as a small picture of itself.

use super::drawing::{Drawing, SIDE};
use super::sheet::{self, CHALK};
use crate::common::*;
use promenade::stage::Canvas;

const SMALL_PIXELS: u32 = 200;
const LARGE_PIXELS: u32 = 500;
/// Lines are this many pixels wider than to scale, or pencil would vanish.
const BOLDER: f32 = 1.2;
/// A frame paints about this many points, so that a vast level never holds a menu up.
const POINTS_A_FRAME: usize = 1_500;
/// A vast level is thinned to about this many points for each pixel of the picture's side.
const POINTS_A_PIXEL: f32 = 30.0;

pub struct Picture<'s> {
    frame: Node<'s>,
    canvas: Canvas<'s>,
    /// Pixels to a stage unit.
    scale: f32,
}

impl<'s> Picture<'s> {
    pub fn small(parent: Node<'s>) -> Self {
        Self::new(parent, SMALL_PIXELS)
    }

    pub fn large(parent: Node<'s>) -> Self {
        Self::new(parent, LARGE_PIXELS)
    }

    fn new(parent: Node<'s>, pixels: u32) -> Self {
        let frame = parent.group("picture");
        Self { frame, canvas: frame.canvas("strokes", pixels, pixels), scale: pixels as f32 / SIDE }
    }

    /// Starts when polled, and resolves when it is whole. Dropping it leaves it part done.
    pub async fn paint(&self, drawing: &Drawing) {
        self.paint_after(&mut 0, drawing).await;
    }

    /// The same for one of several, which share the count of points painted in this frame.
    pub async fn paint_after(&self, painted: &mut usize, drawing: &Drawing) {
        drawing.stars.iter().for_each(|&at| _ = self.hang("star", at));
        self.hang("moon", drawing.moon).toggle("floats", drawing.floats);
        let stride = 1 + drawing.points() / (POINTS_A_PIXEL * self.scale * SIDE) as usize;
        for stroke in &drawing.strokes {
            let (colour, width) = sheet::look(stroke.ink, CHALK);
            let thinned = stroke.points.iter().step_by(stride).chain(stroke.points.last());
            let mut points: Vec<Vec2> = thinned.map(|at| at * self.scale).collect();
            points.dedup_by(|next, last| next.distance_squared(*last) < 1.0);
            for from in (0..points.len()).step_by(POINTS_A_FRAME) {
                // Each run ends on the first point of the next.
                let run = &points[from..points.len().min(from + POINTS_A_FRAME + 1)];
                sheet::trace(&self.canvas, run, (colour, width * self.scale + BOLDER));
                *painted += run.len();
                if *painted >= POINTS_A_FRAME {
                    *painted = 0;
                    self.next_frame().await;
                }
            }
        }
    }

    /// A tick alone would not do, since a slow frame makes up several.
    async fn next_frame(&self) {
        let stage = self.frame.stage();
        let mut ticks = stage.clock().ticks();
        ticks.next().await;
        stage.frame().await;
    }

    fn hang(&self, sprite: &str, at: Vec2) -> Node<'s> {
        let percent = at * 100.0 / SIDE;
        self.frame.sprite(sprite).style("left", (percent.x, "%")).style("top", (percent.y, "%"))
    }
}
