//! The focus ring, which keys and gamepads move between pieces in two dimensions.

use super::{Controls, Listener, compass};
use crate::dom::{self, Bounds};
use crate::math::Vec2;
use web_sys::Element;

const PIECES: &str = "[data-pick]:not([aria-disabled])";
const SIGNALS: &str = "[data-stage]:not([inert]) [data-signal]";
pub(super) const FIELDS: &str = "input:not([type]), input[type=text], textarea";

fn is_shown(element: &Element) -> bool {
    dom::bounds(element).size.x > 0.0
}

fn pieces(listener: &Listener) -> Vec<Element> {
    let mut pieces = dom::find_all(&listener.layer, PIECES);
    pieces.retain(is_shown);
    pieces
}

/// Where the ring can stop: on pieces, and in a menu also on fields and on buttons such as Mute.
fn stops(listener: &Listener, with_fields: bool) -> Vec<Element> {
    let mut stops = pieces(listener);
    if listener.controls == Controls::Menu {
        // One on another stage, such as a HUD, counts if a finger could press it.
        let is_in_reach = |button: &Element| {
            let Vec2 { x, y } = dom::bounds(button).centre;
            listener.layer.contains(Some(button))
                || button.contains(dom::document().element_from_point(x, y).as_deref())
        };
        let signals = dom::find_all(&dom::root(), SIGNALS).into_iter().filter(is_in_reach);
        let fields = dom::find_all(&listener.layer, FIELDS).into_iter().filter(|_| with_fields);
        stops.extend(signals.chain(fields).filter(is_shown));
    }
    stops
}

pub(super) fn current(listener: &Listener) -> Option<Element> {
    let active = dom::document().active_element()?;
    let is_inside = listener.layer.contains(Some(&active));
    let is_menus = || dom::is(&active, SIGNALS) || (is_inside && dom::is(&active, FIELDS));
    let is_stop = (is_inside && active.has_attribute("data-pick"))
        || (listener.controls == Controls::Menu && is_menus());
    is_stop.then_some(active)
}

/// Puts the ring back where it was when the listener lost the devices. Says whether there is one.
pub(super) fn restore(listener: &Listener) -> bool {
    if let Some(ring) = listener.ring.take() {
        dom::focus(&ring);
    }
    let ring = current(listener);
    // A button that a menu's ring was left on would take the action key from the game.
    if let Some(stray) = dom::document().active_element().filter(|it| dom::is(it, SIGNALS))
        && ring.is_none()
    {
        let _ = dom::html(&stray).blur();
    }
    ring.is_some()
}

/// Focuses the piece marked `data-first`, else a menu's first, else the one nearest the middle.
/// Never simply a game's first piece, whose place in the order might give the answer away.
pub(super) fn enter(listener: &Listener) -> Option<Element> {
    let mut pieces = pieces(listener);
    let middle = dom::bounds(&listener.floor).centre;
    let cost = |piece: &Element| match listener.controls {
        _ if piece.has_attribute("data-first") => -1,
        Controls::Menu => 0,
        _ => dom::bounds(piece).centre.distance(middle) as i32,
    };
    let first = pieces.swap_remove((0..pieces.len()).min_by_key(|&index| cost(&pieces[index]))?);
    dom::focus(&first);
    Some(first)
}

pub(super) fn shift(listener: &Listener, from: &Element, step: Vec2, with_fields: bool) {
    if let Some(next) = neighbour(listener, from, &stops(listener, with_fields), step) {
        dom::focus(next);
    }
}

fn neighbour<'a>(
    listener: &Listener,
    from: &Element,
    stops: &'a [Element],
    step: Vec2,
) -> Option<&'a Element> {
    let is_menu = listener.controls == Controls::Menu;
    let next = if is_menu { compass::by_rows } else { compass::nearest };
    let among = |is_open: &dyn Fn(&Element) -> bool| {
        let open: Vec<&Element> = stops.iter().filter(|stop| is_open(stop)).collect();
        let boxes: Vec<Bounds> = open.iter().map(|stop| dom::bounds(stop)).collect();
        next(dom::bounds(from), &boxes, step).map(|index| open[index])
    };
    if !is_menu {
        return among(&|_| true);
    }
    // What has scrolled away lies behind a heading's buttons: first from inside, and not from there.
    let has_scrolled_away = |stop: &Element| {
        let top = |list: Element| dom::bounds(&list).corner().y;
        scrolled_box(stop).is_some_and(|list| dom::bounds(stop).centre.y < top(list))
    };
    let inside = scrolled_box(from).and_then(|list| among(&|stop| list.contains(Some(stop))));
    inside.or_else(|| among(&|stop| !has_scrolled_away(stop))).or_else(|| among(&|_| true))
}

fn scrolled_box(element: &Element) -> Option<Element> {
    std::iter::successors(element.parent_element(), |inner| inner.parent_element())
        .find(|around| around.scroll_top() > 0)
}

/// The first direction on the shortest way from the focused piece to `goal`, unless it is there.
#[cfg(feature = "bots")]
pub(crate) fn route(listener: &Listener, goal: &Element) -> Option<super::Button> {
    let Some(start) = current(listener) else { return Some(super::Button::Down) };
    if start == *goal {
        return None;
    }
    let (stops, mut seen) = (stops(listener, true), vec![&start]);
    let mut ways = std::collections::VecDeque::from([(&start, None)]);
    loop {
        let Some((from, first)) = ways.pop_front() else {
            panic!("the focus ring cannot reach {}", goal.class_name());
        };
        for button in super::Button::ALL {
            let Some(next) = button.step().and_then(|step| neighbour(listener, from, &stops, step))
            else {
                continue;
            };
            let first = first.unwrap_or(button);
            if next == goal {
                return Some(first);
            } else if !seen.contains(&next) {
                seen.push(next);
                ways.push_back((next, Some(first)));
            }
        }
    }
}
