//! The canvas behind the whole stage, with as many pixels as the machine can keep up with.

use super::paint::{SHIP_REACH, paint, scratch};
use super::rules::World;
use crate::common::*;
use promenade::stage::Canvas;
use std::cell::{Cell, RefCell};

const MOST_PIXELS: f32 = 640_000.0;
const LEAST_PIXELS: f32 = 160_000.0;
/// The share of the pixels that is kept each time that the strain is too much.
const SHRINK: f32 = 0.7;
const LATE_MS: u64 = 24;
/// What a late frame adds to the strain. A timely one takes 1 away.
const LATE_STRAIN: u32 = 8;
const MOST_STRAIN: u32 = 48;
/// Input calls back between frames, and need not be painted for.
const LEAST_FRAME_MS: u64 = 6;

pub struct Picture<'a> {
    canvas: Canvas<'a>,
    /// The part of the stage that is above the thumbs' buttons.
    clearing: Node<'a>,
    points: RefCell<Vec<Vec2>>,
    pixels: Cell<f32>,
    size: Cell<Vec2>,
    painted_at: Cell<u64>,
    strain: Cell<u32>,
}

impl<'a> Picture<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        Self {
            canvas: stage.layer().canvas("picture", 1, 1),
            clearing: stage.layer().group("clearing"),
            points: RefCell::new(scratch()),
            pixels: Cell::new(MOST_PIXELS),
            size: Cell::default(),
            painted_at: Cell::new(stage.clock().now()),
            strain: Cell::new(0),
        }
    }

    /// Shows the world as it is some milliseconds after its last tick.
    pub fn paint(&self, world: &World, since_tick_ms: u32) {
        let (size, now) =
            (self.canvas.fit(self.pixels.get()), self.canvas.node.stage().clock().now());
        let gap = now - self.painted_at.get();
        if self.size.replace(size) == size && gap < LEAST_FRAME_MS {
            return;
        }
        self.painted_at.set(now);
        let strain = self.strain.get();
        self.strain.set(if gap > LATE_MS {
            strain + LATE_STRAIN
        } else {
            strain.saturating_sub(1)
        });
        if self.strain.get() > MOST_STRAIN {
            self.strain.set(0);
            self.pixels.set((self.pixels.get() * SHRINK).max(LEAST_PIXELS));
        }
        self.canvas.clear();
        let ahead = since_tick_ms as f32 * 60.0 / 1000.0;
        paint(
            world,
            size * vec2(1.0, self.usable_height()),
            ahead,
            &mut self.points.borrow_mut(),
            &|shapes, points, colour, opacity| {
                self.canvas.batch(shapes, points, colour, opacity);
            },
        );
    }

    /// The share of the canvas to compose the picture for, so that no button hides the ship. The
    /// tube runs on below it.
    fn usable_height(&self) -> f32 {
        let clear = self.clearing.measure().y / self.canvas.node.measure().y.max(1.0);
        (clear / SHIP_REACH).min(1.0)
    }

    /// It is a keyframe animation, so reduced motion removes it.
    pub fn shake(&self) {
        self.canvas.node.replay("shake");
    }
}
