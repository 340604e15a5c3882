//! Draws the bottle, its mark, and the potion that runs into it.

use super::rules::{Bottle, LITRE, SLICES};
use crate::common::*;

pub const FOOT: Vec2 = vec2(400.0, 880.0);
const SLICE_HEIGHT: f32 = 11.5;
pub const MOUTH: Vec2 = vec2(FOOT.x, FOOT.y - SLICES as f32 * SLICE_HEIGHT);
const SPOUT: Vec2 = vec2(FOOT.x, 240.0);

/// What a player sees, in slices.
#[derive(Clone)]
#[cfg_attr(not(feature = "bots"), expect(dead_code))]
pub struct Picture {
    pub widths: Vec<f32>,
    pub line: f32,
    pub depth: f32,
}

pub struct Glass<'s> {
    pub node: Node<'s>,
    bottle: &'s Bottle,
    potion: Node<'s>,
    stream: Node<'s>,
}

impl<'s> Glass<'s> {
    pub fn new(stage: &'s Stage, bottle: &'s Bottle) -> Self {
        let node = stage.group("bottle").at(FOOT);
        let whole = between(bottle, 0.0, SLICES as f32);
        let [low, line, high] =
            [-1.0, 0.0, 1.0].map(|way| bottle.depth(LITRE + way * bottle.margin_ml));
        node.path("glass", whole.clone());
        node.path("band", between(bottle, low, high));
        let stream = node.path("stream", Path::default());
        let potion = node.path("potion", Path::default());
        let shine = (3..SLICES - 3).map(|slice| edge(bottle, slice as f32) * vec2(-0.7, 1.0));
        node.path("shine", Path::through(shine));
        node.path("rim", whole);
        let lip = edge(bottle, SLICES as f32);
        node.group("lip").at((0.0, lip.y)).sized((lip.x * 2.0 + 44.0, 36.0));
        let mark = edge(bottle, line);
        node.path("mark", Path::through([(-mark.x - 50.0, mark.y), (mark.x, mark.y)]));
        node.text("tag", "1 L").at((-mark.x - 90.0, mark.y)).turned(-6.0);
        let glass = Self { node, bottle, potion, stream };
        glass.fill(0.0, false);
        glass
    }

    pub fn fill(&self, ml: f32, is_running: bool) {
        let depth = self.bottle.depth(ml);
        self.potion.reshape(between(self.bottle, 0.0, depth));
        let fall = Path::through([SPOUT - FOOT, vec2(0.0, -depth * SLICE_HEIGHT)]);
        self.stream.reshape(if is_running { fall } else { Path::default() });
        let (widths, line) = (self.bottle.widths.clone(), self.bottle.depth(LITRE));
        self.node.stage().show(&Picture { widths, line, depth });
    }
}

/// The right wall at a depth, from the middle of the foot.
fn edge(bottle: &Bottle, depth: f32) -> Vec2 {
    let width = |slice: usize| bottle.widths[slice.min(SLICES - 1)];
    let slice = depth as usize;
    vec2(math::lerp(width(slice), width(slice + 1), depth.fract()), -depth * SLICE_HEIGHT)
}

/// The inside of the bottle between two depths.
fn between(bottle: &Bottle, low: f32, high: f32) -> Path {
    let right = (low as usize..high as usize + 2)
        .map(|slice| edge(bottle, (slice as f32).max(low).min(high)));
    let left = right.clone().rev().map(|point| point * vec2(-1.0, 1.0));
    Path::through(right.chain(left)).close()
}
