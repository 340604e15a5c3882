//! Fingers and keys that are already down when play begins or resumes.
//!
//! They count for what goes on: a hold, a drag, an aim, a trace or a direction. They never count as
//! a tap or a pick, and a press that another scene has had stays there.

use super::held::{Contact, Kind, Owner};
use super::hit::piece_at;
use super::taps::FINGER_PX;
use super::{Button, Controls, Event, Hub, Listener, Spot};
use crate::Screen;
use crate::math::Vec2;
use std::rc::Rc;

/// A press that ends within this time was a tap, not a hold.
const TAP_MS: u32 = 300;

/// A press from before its listener had the devices, which has not moved since.
#[derive(Clone, Copy)]
pub(super) struct Carried {
    since_ms: u32,
    /// Its id and its place in the viewport, unless it is a key.
    pointer: Option<(i32, Vec2)>,
}

impl Listener {
    /// The end of a press. A carried one that ends at once was not meant for this scene.
    pub(super) fn release(&self, spot: Spot) -> Event {
        match self.carried.take() {
            Some(carried) if self.elapsed() - carried.since_ms < TAP_MS => Event::Cancel,
            _ => Event::Release(spot),
        }
    }
}

impl Hub {
    pub(super) fn carry_into(&self, screen: &Screen, listener: &Rc<Listener>) {
        let is_resuming = listener.is_resuming.take();
        self.carry_pointers(screen, listener);
        if listener.controls.picks() || listener.finger.get().is_some() {
            return;
        }
        listener.assist.borrow_mut().resume(self, listener);
        for button in Button::ALL {
            let Some(key) = self.keys.get(button) else { continue };
            let is_free = key.owner.admits(listener);
            let is_held = screen.real_clock().now() - key.since_ms >= TAP_MS.into();
            let carries = match (listener.controls, button) {
                _ if button.step().is_some() => true,
                (Controls::Hold, Button::A) => is_free,
                (Controls::Pad, _) if is_resuming => is_free && is_held,
                (Controls::Pad, Button::B) => matches!(key.owner, Owner::Nobody) && is_held,
                _ => false,
            };
            if carries {
                self.button(screen, button, true, false);
            }
            if carries && button == Button::A {
                listener.carried.set(Some(Carried { since_ms: listener.elapsed(), pointer: None }));
            }
        }
    }

    fn carry_pointers(&self, screen: &Screen, listener: &Rc<Listener>) {
        let mut contacts = self.contacts.all();
        if listener.controls == Controls::Pad {
            let steers =
                |it: &Contact| listener.button_at(it.place).and_then(Button::step).is_some();
            for thumb in contacts.iter().filter(|contact| steers(contact)) {
                self.thumb_down(screen, thumb.id, thumb.place);
            }
            return;
        }
        contacts.retain(|contact| contact.owner.admits(listener));
        let Some(contact) = contacts.iter().max_by_key(|contact| contact.kind == Kind::Pen) else {
            return;
        };
        let Contact { id, landed, place, .. } = *contact;
        let pointer = Some((id, place));
        listener.carried.set(Some(Carried { since_ms: listener.elapsed(), pointer }));
        match listener.controls {
            Controls::Hold | Controls::Steer => self.press(listener, id, place),
            Controls::Aim if landed.distance(place) > FINGER_PX => {
                self.drag(listener, contact, landed)
            }
            _ => {}
        }
    }

    /// A carried pointer that moves is meant, so it takes hold if it has not yet. Says whether
    /// that has sent the move too.
    pub(super) fn stir(&self, listener: &Rc<Listener>, contact: &Contact) -> bool {
        let Some((id, rest)) = listener.carried.get().and_then(|carried| carried.pointer) else {
            return false;
        };
        if id != contact.id || rest.distance(contact.place) <= FINGER_PX {
            return false;
        }
        listener.carried.set(None);
        let from = match listener.controls {
            _ if listener.finger.get().is_some() => return false,
            Controls::Aim => contact.landed,
            Controls::Draw => rest,
            Controls::Trace => {
                self.press_piece(listener, id, piece_at(rest), rest);
                return false;
            }
            _ => return false,
        };
        self.drag(listener, contact, from);
        true
    }

    fn drag(&self, listener: &Rc<Listener>, contact: &Contact, from: Vec2) {
        self.press(listener, contact.id, from);
        self.send(listener, Event::Move(listener.spot(contact.place)));
    }

    /// An action key from before puts the pen down once a direction moves it.
    pub(super) fn stir_pen(&self, screen: &Screen, listener: &Rc<Listener>) {
        if !listener.held.get().has(Button::A)
            && self.keys.get(Button::A).is_some_and(|key| key.owner.admits(listener))
        {
            self.button(screen, Button::A, true, false);
        }
    }
}
