//! Mouse, touch and pen.

use super::hit::piece_at;
use super::{Controls, Event, Hub, Listener, Signal};
use crate::math::{Vec2, vec2};
use crate::{Screen, dom};
use std::rc::Rc;
use web_sys::{Element, MouseEvent, PointerEvent};

fn place(event: &MouseEvent) -> Vec2 {
    vec2(event.client_x() as f32, event.client_y() as f32)
}

/// A browser may aim a touch that just misses every piece at the nearest, and that is kept.
fn pressed_piece(event: &MouseEvent) -> Option<Element> {
    piece_at(place(event)).or_else(|| dom::target(event, "[data-pick]"))
}

impl Hub {
    pub(super) fn pointer_down(&self, screen: &Screen, event: &PointerEvent) {
        let is_mouse = event.pointer_type() == "mouse";
        self.note_device(screen, if is_mouse { "mouse" } else { "touch" });
        if is_mouse {
            screen.audio().0.unlock();
        }
        if event.button() != 0 || dom::target(event, "[data-signal]").is_some() {
            return;
        }
        if self.thumb_down(screen, event.pointer_id(), place(event)) {
            return;
        }
        let mashing = self.is_mashing(screen, place(event));
        let Some(listener) = self.top() else { return };
        match listener.controls {
            Controls::Menu => listener.finger.set((!mashing).then(|| event.pointer_id())),
            Controls::Pick | Controls::Trace => {
                listener.finger.set(Some(event.pointer_id()));
                listener.traced.set(None);
                self.pick(&listener, pressed_piece(event), event);
            }
            _ if listener.finger.get().is_some() => {}
            Controls::Draw if dom::target(event, "[data-pick]").is_some() => {
                listener.traced.set(None);
                self.pick(&listener, pressed_piece(event), event);
            }
            _ => {
                listener.finger.set(Some(event.pointer_id()));
                listener.assist.borrow_mut().let_go();
                self.send(&listener, Event::Press(listener.spot(place(event))));
            }
        }
    }

    pub(super) fn pointer_move(&self, screen: &Screen, event: &PointerEvent) {
        // A thumb that was resting on a button when play began or resumed takes hold as it stirs.
        let is_free_touch = || event.pointer_type() == "touch" && self.owner_of(event).is_none();
        if self.thumb_move(screen, event.pointer_id(), Some(place(event)))
            || (is_free_touch() && self.thumb_down(screen, event.pointer_id(), place(event)))
        {
            return;
        }
        let Some(listener) = self.top() else { return };
        let pressed = listener.finger.get() == Some(event.pointer_id());
        let hovering = listener.finger.get().is_none() && event.is_primary();
        match listener.controls {
            // The button came up where no listener could hear it.
            _ if pressed && event.buttons() == 0 && listener.controls != Controls::Menu => {
                self.let_go()
            }
            // A touch keeps its first target, so only its place counts.
            Controls::Trace if pressed => self.pick(&listener, piece_at(place(event)), event),
            Controls::Aim | Controls::Point | Controls::Draw | Controls::Pad if pressed => {
                self.moved(&listener, event);
            }
            Controls::Steer if pressed || hovering => self.moved(&listener, event),
            _ => {}
        }
    }

    pub(super) fn pointer_up(&self, screen: &Screen, event: &PointerEvent) {
        // On a touch screen it is the lift that counts as a gesture.
        screen.audio().0.unlock();
        self.thumb_move(screen, event.pointer_id(), None);
        // A menu waits for the click that follows.
        if let Some(listener) =
            self.owner_of(event).filter(|owner| owner.controls != Controls::Menu)
        {
            listener.finger.set(None);
            if !listener.controls.picks() {
                self.send(&listener, Event::Release(listener.spot(place(event))));
            }
        }
    }

    pub(super) fn pointer_cancel(&self, screen: &Screen, event: &PointerEvent) {
        self.thumb_move(screen, event.pointer_id(), None);
        if self.owner_of(event).is_some() {
            self.let_go();
        }
    }

    pub(super) fn click(&self, event: &MouseEvent) {
        // Screen readers click with no press before it.
        let pressless = event.detail() == 0;
        if let Some(button) = dom::target(event, "[data-signal]") {
            if !pressless {
                // Or the next Space would press it again.
                let _ = dom::html(&button).blur();
            }
            return match button.get_attribute("data-signal").as_deref() {
                Some("pause") => self.signals.push(Signal::Pause),
                Some("mute") => self.signals.push(Signal::Mute),
                Some("skip") => self.signals.push(Signal::Skip),
                _ => {}
            };
        }
        let Some(listener) = self.top().filter(|listener| listener.controls.picks()) else {
            return;
        };
        if pressless || (listener.controls == Controls::Menu && listener.finger.take().is_some()) {
            listener.traced.set(None);
            self.pick(&listener, dom::target(event, "[data-pick]"), event);
        }
    }

    fn owner_of(&self, event: &PointerEvent) -> Option<Rc<Listener>> {
        self.top().filter(|listener| listener.finger.get() == Some(event.pointer_id()))
    }

    fn moved(&self, listener: &Rc<Listener>, event: &MouseEvent) {
        let spot = listener.spot(place(event));
        if listener.pointer.get() != Some(spot) {
            self.send(listener, Event::Move(spot));
        }
    }

    fn pick(&self, listener: &Rc<Listener>, element: Option<Element>, event: &MouseEvent) {
        if let Some(piece) = element.and_then(|element| listener.piece(&element))
            && listener.traced.replace(Some(piece)) != Some(piece)
        {
            self.send(listener, Event::Pick(piece, listener.spot(place(event))));
        }
    }
}
