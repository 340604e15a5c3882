//! The keyboard, and what any device's buttons do under each kind of controls.

use super::{Button, Controls, Event, Hub, Listener, Signal, focus};
use crate::math::Vec2;
use crate::{Screen, dom};
use std::rc::Rc;
use web_sys::KeyboardEvent;

/// Elements whose keys and context menu stay the browser's.
pub(super) const NATIVE: &str = "input, textarea, select, a";

/// Stands for the action key where a press needs a place, far from any pointer's.
const ACTION_KEY: Vec2 = Vec2::splat(-1e6);

fn is_plain(event: &KeyboardEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.alt_key())
        && dom::target(event, NATIVE).is_none()
}

/// Keys go by position, so that they lie the same under every layout.
fn at_position(code: &str) -> Option<Button> {
    Some(match code {
        "ArrowLeft" | "KeyA" | "KeyH" => Button::Left,
        "ArrowRight" | "KeyD" | "KeyL" => Button::Right,
        "ArrowUp" | "KeyW" | "KeyK" => Button::Up,
        "ArrowDown" | "KeyS" | "KeyJ" => Button::Down,
        "Space" | "Enter" | "NumpadEnter" | "KeyZ" => Button::A,
        "KeyX" | "Backspace" => Button::B,
        _ => return None,
    })
}

/// The button that a key event stands for, unless the event is the browser's.
pub(super) fn button(event: &KeyboardEvent) -> Option<Button> {
    let on_own_button = || dom::target(event, "button:not([data-pick])").is_some();
    at_position(&event.code())
        .filter(|&button| is_plain(event) && !(button == Button::A && on_own_button()))
}

impl Hub {
    pub(super) fn key(&self, screen: &Screen, event: &KeyboardEvent, down: bool) {
        if !down {
            // Even with a modifier held, or the key would stick.
            return at_position(&event.code())
                .into_iter()
                .for_each(|up| self.button(screen, up, false, false));
        }
        // Browsers do not count these as a gesture.
        if !matches!(event.key().as_str(), "Escape" | "Shift" | "Control" | "Alt" | "Meta") {
            screen.audio().0.unlock();
        }
        if let Some(button) = button(event) {
            self.note_device(screen, "keys");
            return self.button(screen, button, true, event.repeat());
        }
        // These go by letter, since that is how they are remembered.
        match event.key().as_str() {
            "Tab" => self.note_device(screen, "keys"),
            _ if event.repeat() => {}
            "Escape" => match self.top().filter(|top| top.takes_escape.get()) {
                Some(menu) => {
                    self.send(&menu, Event::Down(Button::B));
                    self.send(&menu, Event::Up(Button::B));
                }
                None => self.signals.push(Signal::Pause),
            },
            _ if !is_plain(event) => {}
            "p" | "P" => self.signals.push(Signal::Pause),
            "m" | "M" => self.signals.push(Signal::Mute),
            "n" | "N" => self.signals.push(Signal::Skip),
            _ => {}
        }
    }

    pub(super) fn button(&self, screen: &Screen, button: Button, down: bool, repeat: bool) {
        // A direction held from before may carry on into a scene. An action may not.
        if repeat && button.step().is_none() {
            return;
        }
        let mashing = down && button == Button::A && self.is_mashing(screen, ACTION_KEY);
        let Some(listener) = self.top() else { return };
        let changed = listener.held.get().has(button) != down;
        listener.held.set(listener.held.get().with(button, down));
        if listener.controls == Controls::Pad || button == Button::B {
            if changed {
                self.send(&listener, if down { Event::Down(button) } else { Event::Up(button) });
            }
        } else if listener.controls.picks() {
            if down && !mashing {
                self.work_focus(&listener, button);
            }
        } else if changed && listener.finger.get().is_none() {
            listener.assist.borrow_mut().button(self, &listener, button, down);
        }
    }

    fn work_focus(&self, listener: &Rc<Listener>, button: Button) {
        let focused = focus::current(listener);
        match (button.step(), focused) {
            (Some(step), Some(focused)) => {
                self.end_mashing();
                focus::shift(listener, &focused, step);
            }
            (None, Some(focused)) => self.pick_focused(listener, &focused),
            // One press starts a game from a menu; in a game, a blind pick would be a wrong one.
            (None, None) if listener.controls == Controls::Menu => {
                focus::enter(listener)
                    .into_iter()
                    .for_each(|first| self.pick_focused(listener, &first));
            }
            (_, None) => drop(focus::enter(listener)),
        }
    }

    fn pick_focused(&self, listener: &Rc<Listener>, focused: &web_sys::Element) {
        if let Some(piece) = listener.piece(focused) {
            self.send(listener, Event::Pick(piece, listener.spot(focus::centre(focused))));
        }
    }
}
