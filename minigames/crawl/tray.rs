//! The hearts, large enough to tap, while the player chooses which of them an item goes on. It lies
//! in the square, so the place of a press says which was meant.

use super::hud::heart;
use super::world::hearts::Hearts;
use crate::common::*;
use std::ops::Range;

const COLUMNS: usize = 6;
/// 44 pixels on a screen that is 280 across.
const CELL: f32 = 160.0;
const MIDDLE: Vec2 = vec2(500.0, 700.0);
const MARGIN: f32 = 20.0;

fn size(hearts: usize) -> Vec2 {
    vec2(hearts.min(COLUMNS) as f32, hearts.div_ceil(COLUMNS) as f32) * CELL
}

/// From the tray's middle.
fn offset(index: usize, hearts: usize) -> Vec2 {
    (vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) + 0.5) * CELL - size(hearts) / 2.0
}

pub fn draw(parent: Node, hearts: &Hearts, focus: Range<usize>) {
    let count = hearts.0.len();
    let tray = parent.group("tray").at(MIDDLE).sized(size(count) + 2.0 * MARGIN);
    // The row above says the same to a screen reader.
    tray.attr("aria-hidden", "true");
    for (index, &mark) in hearts.0.iter().enumerate() {
        let cell = tray.group("cell").at(offset(index, count)).sized((CELL, CELL));
        cell.toggle("doubled", hearts.is_burning(index)).toggle("chosen", focus.contains(&index));
        heart(cell, mark);
    }
}

/// The heart at a point of the square, in a tray of this many.
pub fn heart_under(spot: Vec2, hearts: usize) -> Option<usize> {
    (0..hearts)
        .find(|&index| (spot - MIDDLE - offset(index, hearts)).abs().max_element() <= CELL / 2.0)
}
