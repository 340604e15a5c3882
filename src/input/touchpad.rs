//! On-screen buttons for [`Controls::Pad`]. Each finger holds whichever button is under it.

use super::{Button, Controls, Event, Hub, Input, Listener};
use crate::math::Vec2;
use crate::stage::{Node, Parent};
use crate::{Screen, Stage, dom};

const NAMES: [&str; 6] = ["Left", "Right", "Up", "Down", "A", "B"];

/// A pointer's id, and the button that it is on.
pub(super) type Thumb = (i32, Option<Button>);

impl Stage {
    /// Adds on-screen buttons, which send [`Down`](super::Event::Down) and [`Up`](super::Event::Up)
    /// while the stage listens under [`Controls::Pad`]. Any number of fingers can hold them, and a
    /// finger can slide from one to another. A touch that begins elsewhere is still the pointer.
    ///
    /// The page's CSS places them and says when they show: `.touchpad` holds `.directions` and
    /// `.actions`, and these hold a `[data-button]` each, which has `data-down` while it is held.
    pub fn touchpad(&self, buttons: &[Button]) -> Node<'_> {
        let pad = self.layer().group("touchpad").attr("aria-hidden", "true");
        let (directions, actions) = (pad.group("directions"), pad.group("actions"));
        for &button in buttons {
            let side = if button.step().is_some() { directions } else { actions };
            side.group("").attr("data-button", NAMES[button as usize]);
        }
        // The buttons take room from the square.
        self.screen.fitter().fit_all();
        pad
    }
}

impl Input {
    /// Holds a button down for a player who is using a touch screen, and so has no thumb to spare.
    /// Call it on every tick. It is logged like any press, so a replay agrees on any device.
    pub fn hold_for_thumbs(&self, button: Button) {
        let hub = self.screen.hub();
        let wanted = hub.is_touched() || self.listener.held.get().has(button);
        if !self.listener.deaf.get() && wanted != self.is_down(button) {
            hub.send(&self.listener, if wanted { Event::Down(button) } else { Event::Up(button) });
        }
    }
}

impl Listener {
    /// A touch keeps its first target, so the button has to be looked up.
    pub(super) fn button_at(&self, place: Vec2) -> Option<Button> {
        let under = dom::document().element_from_point(place.x, place.y)?;
        let name = under.get_attribute("data-button")?;
        let index = NAMES.iter().position(|&known| known == name)?;
        self.layer.contains(Some(&under)).then_some(Button::ALL[index])
    }

    pub(super) fn light(&self, button: Button, down: bool) {
        let selector = format!("[data-button={}]", NAMES[button as usize]);
        if let Some(element) = dom::find(&self.layer, &selector) {
            dom::flag(&element, "data-down", down);
        }
    }

    /// Forgets every finger on the buttons.
    pub(super) fn lift_thumbs(&self) {
        for button in self.thumbs.take().into_iter().filter_map(|(_, button)| button) {
            self.light(button, false);
        }
    }
}

impl Hub {
    /// Takes a new finger if it is on a button, and says whether it was.
    pub(super) fn thumb_down(&self, screen: &Screen, id: i32, place: Vec2) -> bool {
        let on_button =
            |top: &Listener| top.controls == Controls::Pad && top.button_at(place).is_some();
        let Some(listener) = self.top().filter(|top| on_button(top)) else { return false };
        listener.thumbs.borrow_mut().push((id, None));
        self.thumb_move(screen, id, Some(place))
    }

    /// Follows a finger to a place, or off the glass. Says whether it belongs to the buttons.
    pub(super) fn thumb_move(&self, screen: &Screen, id: i32, place: Option<Vec2>) -> bool {
        let Some(listener) = self.top() else { return false };
        let mut thumbs = listener.thumbs.borrow_mut();
        let Some(index) = thumbs.iter().position(|thumb| thumb.0 == id) else { return false };
        let (_, left) = thumbs.swap_remove(index);
        let reached = place.and_then(|place| listener.button_at(place));
        thumbs.extend(place.map(|_| (id, reached)));
        if left != reached {
            for button in [left, reached].into_iter().flatten() {
                let down = thumbs.iter().any(|thumb| thumb.1 == Some(button));
                listener.light(button, down);
                self.button(screen, button, down, false);
            }
        }
        true
    }
}
