//! Keeping the browser's own gestures out of a game.
//!
//! `touch-action` is not enough on iOS, where a double tap can still zoom and a tap and a hold raise
//! the magnifier. Only cancelling `touchstart` stops both, and that also stops scrolling, pinching
//! and the click. So it is done in play, and elsewhere only to the second touch of a double tap.

use super::Hub;
use crate::dom;
use crate::math::Vec2;
use web_sys::{Element, PointerEvent};

/// What the browser works itself, by a click or a selection.
const BROWSERS_OWN: &str =
    "input, textarea, select, a, label, summary, button:not([data-pick], [data-signal])";
/// A pinch that is undone may not come back to exactly 1.
const LEAST_ZOOM: f64 = 1.02;

impl Hub {
    /// Decides whether a touch is the game's alone, and says so.
    pub(super) fn claim_touch(&self, event: &PointerEvent, place: Vec2, now_ms: u64) -> bool {
        let stage = dom::target(event, "[data-stage]");
        let is_shut = |stage: &Element| dom::computed(stage, "touch-action") == "none";
        let is_in_play = !self.is_in_menu() && stage.as_ref().is_some_and(is_shut);
        // A touch on an inert stage lands on what is behind it.
        let is_on_game = stage.is_some()
            || dom::target(event, "*").is_some_and(|it| dom::is(&it, "html, body, main"));
        let is_claimed = (is_in_play || (is_on_game && self.taps.is_second(now_ms, place)))
            && dom::target(event, BROWSERS_OWN).is_none();
        if is_claimed {
            // What it landed on may be removed under it, and its lift must still be heard.
            let _ = dom::root().set_pointer_capture(event.pointer_id());
        }
        self.inbox.claims_touch.set(is_claimed);
        is_claimed
    }
}

/// Sets `data-zoomed` while the page is pinched larger, so that play lets it be pinched back.
pub(super) fn note_zoom() {
    let scale = dom::member(&dom::window(), "visualViewport")
        .and_then(|viewport| dom::member(&viewport, "scale")?.as_f64());
    dom::flag(&dom::root(), "data-zoomed", scale.is_some_and(|scale| scale > LEAST_ZOOM));
}
