//! Where to put some pieces.

use promenade::math::{Point, Vec2, heading, vec2};

/// `count` points `gap` apart in a row with its middle at `centre`.
pub fn row(count: usize, centre: impl Point, gap: f32) -> Vec<Vec2> {
    grid(count, count, centre, (gap, 0.0))
}

/// `count` points in rows of `columns`, around `centre`. A short last row is centred.
pub fn grid(count: usize, columns: usize, centre: impl Point, gap: impl Point) -> Vec<Vec2> {
    let rows = count.div_ceil(columns);
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let from_middle =
            vec2(column as f32, row as f32) - vec2(in_row as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        centre.vec2() + from_middle * gap.vec2()
    };
    (0..count).map(place).collect()
}

/// `count` points on a circle, clockwise from `first_degrees`.
pub fn ring(count: usize, centre: impl Point, radius: f32, first_degrees: f32) -> Vec<Vec2> {
    let place = |index| {
        centre.vec2() + heading(first_degrees + 360.0 * index as f32 / count as f32) * radius
    };
    (0..count).map(place).collect()
}
