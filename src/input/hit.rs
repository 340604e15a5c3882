//! Which piece is under a pointer.

use crate::dom;
use crate::math::Vec2;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The piece that a press at a place in the viewport is meant for: the one drawn on top there, or
/// where none is drawn, the nearest of those whose boxes reach it.
///
/// The browser's own target will not do, since the empty corner of one box can lie over the
/// drawing in another.
pub(crate) fn piece_at(place: Vec2) -> Option<Element> {
    let mut boxes = Vec::new();
    for element in dom::document().elements_from_point(place.x, place.y).iter() {
        let element: Element = element.unchecked_into();
        // Anything else that takes presses, such as a pause screen, shields what is under it.
        let Ok(Some(piece)) = element.closest("[data-pick]") else { break };
        // Inside a piece, `base.css` lets only what is drawn be hit.
        if element != piece || is_drawn_as_its_box(&piece) {
            return Some(piece);
        }
        boxes.push(piece);
    }
    boxes.into_iter().min_by_key(|piece| {
        (
            piece.has_attribute("aria-disabled"),
            dom::bounds(piece).centre.distance_squared(place) as u32,
        )
    })
}

/// Whether it is words or has a background, as opposed to only holding a picture.
fn is_drawn_as_its_box(piece: &Element) -> bool {
    let is_words = piece.child_element_count() == 0 && piece.has_child_nodes();
    is_words
        || dom::computed(piece, "background-color") != "rgba(0, 0, 0, 0)"
        || dom::computed(piece, "background-image") != "none"
}
