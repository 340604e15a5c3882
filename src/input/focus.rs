//! The focus ring, which keys and gamepads move between pieces in two dimensions.

use super::Listener;
use crate::dom;
use crate::math::{Vec2, vec2};
use web_sys::Element;

/// How much worse a piece is for lying to the side than for lying far ahead.
const SIDEWAYS_COST: f32 = 2.5;

pub(super) fn centre(element: &Element) -> Vec2 {
    let rect = element.get_bounding_client_rect();
    vec2((rect.x() + rect.width() / 2.0) as f32, (rect.y() + rect.height() / 2.0) as f32)
}

fn pieces(listener: &Listener) -> Vec<Element> {
    let mut pieces = dom::find_all(&listener.layer, "[data-pick]:not([aria-disabled])");
    pieces.retain(|piece| piece.get_bounding_client_rect().width() > 0.0);
    pieces
}

pub(super) fn current(listener: &Listener) -> Option<Element> {
    let active = dom::document().active_element()?;
    (active.has_attribute("data-pick") && listener.layer.contains(Some(&active))).then_some(active)
}

/// Focuses the piece marked `data-first`, else a menu's first, else the one nearest the middle.
/// Never simply a game's first piece, whose place in the order might give the answer away.
pub(super) fn enter(listener: &Listener) -> Option<Element> {
    let mut pieces = pieces(listener);
    let middle = centre(&listener.floor);
    let cost = |piece: &Element| match listener.controls {
        _ if piece.has_attribute("data-first") => -1,
        super::Controls::Menu => 0,
        _ => centre(piece).distance(middle) as i32,
    };
    let first = pieces.swap_remove((0..pieces.len()).min_by_key(|&index| cost(&pieces[index]))?);
    dom::focus(&first);
    Some(first)
}

pub(super) fn shift(listener: &Listener, from: &Element, step: Vec2) {
    let pieces = pieces(listener);
    let centres: Vec<Vec2> = pieces.iter().map(centre).collect();
    if let Some(next) = neighbour(centre(from), &centres, step) {
        dom::focus(&pieces[next]);
    }
}

/// The best of `centres` to go to in a direction. Those within 45° come first; failing that, any
/// that is clearly ahead. Close columns that are offset by half a row can leave a piece out of
/// reach, which the check by keys reports.
fn neighbour(from: Vec2, centres: &[Vec2], step: Vec2) -> Option<usize> {
    let costs = centres.iter().enumerate().filter_map(|(index, &centre)| {
        let (ahead, aside) = ((centre - from).dot(step), (centre - from).perp_dot(step).abs());
        let cost = (aside > ahead, (ahead + aside * SIDEWAYS_COST) as i32);
        (ahead > 1.0 + aside / 8.0).then_some((cost, index))
    });
    costs.min().map(|(_, index)| index)
}

/// The first direction on the shortest way from the focused piece to `goal`, unless it is there.
#[cfg(feature = "bots")]
pub(crate) fn route(listener: &Listener, goal: &Element) -> Option<super::Button> {
    let Some(start) = current(listener) else { return Some(super::Button::Down) };
    let pieces = pieces(listener);
    let centres: Vec<Vec2> = pieces.iter().map(centre).collect();
    let mut seen = vec![false; pieces.len()];
    let mut ways = std::collections::VecDeque::from([(centre(&start), None)]);
    if start == *goal {
        return None;
    }
    loop {
        let Some((from, first)) = ways.pop_front() else {
            panic!("the focus ring cannot reach {}", goal.class_name());
        };
        for button in super::Button::ALL {
            let Some(next) = button.step().and_then(|step| neighbour(from, &centres, step)) else {
                continue;
            };
            let first = first.unwrap_or(button);
            if pieces[next] == *goal {
                return Some(first);
            } else if !std::mem::replace(&mut seen[next], true) {
                ways.push_back((centres[next], Some(first)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ring_keeps_to_its_row_and_stops_at_the_edge() {
        let grid = [vec2(0.0, 0.0), vec2(300.0, 0.0), vec2(100.0, 110.0)];
        assert_eq!(neighbour(grid[0], &grid, Vec2::X), Some(1));
        assert_eq!(neighbour(grid[0], &grid, Vec2::Y), Some(2));
        assert_eq!(neighbour(grid[0], &grid, Vec2::NEG_X), None);
    }
}
