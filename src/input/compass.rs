//! Which of some boxes lies next in a direction.

use crate::dom::Bounds;
use crate::math::Vec2;

/// How much worse a piece is for lying to the side than for lying far ahead.
const SIDEWAYS_COST: f32 = 2.5;

/// For a game's pieces, which may lie anywhere. Those within 45° come first; failing that, any
/// that is clearly ahead. Close columns that are offset by half a row can leave a piece out of
/// reach, which the check by keys reports.
pub(super) fn nearest(from: Bounds, boxes: &[Bounds], step: Vec2) -> Option<usize> {
    let costs = boxes.iter().enumerate().filter_map(|(index, to)| {
        let offset = to.centre - from.centre;
        let (ahead, aside) = (offset.dot(step), offset.perp_dot(step).abs());
        let cost = (aside > ahead, (ahead + aside * SIDEWAYS_COST) as i32);
        (ahead > 1.0 + aside / 8.0).then_some((cost, index))
    });
    costs.min().map(|(_, index)| index)
}

/// For a menu, which is read in rows. Up and down skip no row, however far to the side it lies.
/// Left and right keep to the row while it lasts.
pub(super) fn by_rows(from: Bounds, boxes: &[Bounds], step: Vec2) -> Option<usize> {
    let (along, across) = (step.abs(), step.perp().abs());
    let ahead = |to: &Bounds| (to.centre - from.centre).dot(step);
    let half = |to: &Bounds| to.size.dot(along) / 2.0;
    let aside = |to: &Bounds| (to.centre - from.centre).dot(across).abs();
    let gap_aside = |to: &Bounds| (aside(to) - (to.size + from.size).dot(across) / 2.0).max(0.0);
    let is_beyond = |to: &Bounds| ahead(to) > half(&from).max(half(to));
    let is_open = |to: &Bounds| is_beyond(to) && (step.x == 0.0 || gap_aside(to) == 0.0);
    let open = boxes.iter().enumerate().filter(|(_, to)| is_open(to));

    // The next row or column is whatever begins before any other has ended.
    let end = open.clone().map(|(_, to)| ahead(to) + half(to)).fold(f32::INFINITY, f32::min);
    let next = open.filter(|(_, to)| ahead(to) - half(to) + 1.0 < end);
    let best = next.min_by_key(|(_, to)| (gap_aside(to) as i32, aside(to) as i32));
    best.map(|(index, _)| index).or_else(|| {
        let beyond = |to: &Bounds| if is_beyond(to) { *to } else { from };
        nearest(from, &boxes.iter().map(beyond).collect::<Vec<_>>(), step)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    fn button(x: f32, y: f32) -> Bounds {
        Bounds { centre: vec2(x, y), size: vec2(60.0, 44.0) }
    }

    #[test]
    fn the_ring_keeps_to_its_row_and_stops_at_the_edge() {
        let grid = [button(0.0, 0.0), button(300.0, 0.0), button(100.0, 110.0)];
        for next in [nearest, by_rows] {
            assert_eq!(next(grid[0], &grid, Vec2::X), Some(1));
            assert_eq!(next(grid[0], &grid, Vec2::Y), Some(2));
            assert_eq!(next(grid[0], &grid, Vec2::NEG_X), None);
        }
    }

    #[test]
    fn down_from_a_corner_skips_no_row_of_a_menu() {
        let menu =
            [button(40.0, 30.0), button(700.0, 150.0), button(700.0, 210.0), button(60.0, 680.0)];
        assert_eq!([0, 1, 2].map(|from| by_rows(menu[from], &menu, Vec2::Y)), [1, 2, 3].map(Some));
    }

    #[test]
    fn columns_side_by_side_keep_the_ring_even_if_their_rows_are_out_of_step() {
        let menu = [button(0.0, 0.0), button(0.0, 60.0), button(300.0, -20.0), button(300.0, 40.0)];
        assert_eq!([0, 2].map(|from| by_rows(menu[from], &menu, Vec2::Y)), [1, 3].map(Some));
    }
}
