//! The keyboard, and what any device's buttons do under each kind of controls.

use super::{Button, Controls, Device, Event, Hub, Listener, Signal, focus};
use crate::math::Vec2;
use crate::{Screen, dom};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// Elements whose keys and context menu stay the browser's.
pub(super) const NATIVE: &str = "input, textarea, select, a";

/// Stands for the action key where a press needs a place, far from any pointer's.
const ACTION_KEY: Vec2 = Vec2::splat(-1e6);

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

fn is_plain(event: &KeyboardEvent) -> bool {
    !has_modifier(event) && dom::target(event, NATIVE).is_none()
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
    let code = event.code();
    let clicks_own_button = matches!(code.as_str(), "Space" | "Enter" | "NumpadEnter")
        && dom::target(event, "button:not([data-pick])").is_some();
    at_position(&code).filter(|_| is_plain(event) && !clicks_own_button)
}

/// Safari ends the composition before it sends the key that ended it, and leaves only this code.
fn is_composing(event: &KeyboardEvent) -> bool {
    const TAKEN_BY_IME: u32 = 229;
    event.is_composing() || event.key_code() == TAKEN_BY_IME
}

/// The step of an arrow in a text field, if the caret has no use for it.
fn step_out_of_field(event: &KeyboardEvent) -> Option<Vec2> {
    let field = dom::target(event, focus::FIELDS)?;
    let is_bare = !(has_modifier(event) || event.shift_key() || event.repeat());
    let step = at_position(&event.key()).filter(|_| is_bare)?.step()?;
    let caret = |end| dom::member(&field, end).and_then(|it| it.as_f64());
    let length = dom::member(&field, "value")?.unchecked_into::<js_sys::JsString>().length();
    let edge = Some(if step.element_sum() > 0.0 { length.into() } else { 0.0 });
    let is_at_edge = caret("selectionStart") == edge && caret("selectionEnd") == edge;
    let has_no_lines = step.y != 0.0 && dom::is(&field, "input");
    (is_at_edge || has_no_lines || field.has_attribute("readonly")).then_some(step)
}

impl Hub {
    /// Heard even with a modifier held, or the key would stick.
    pub(super) fn key_up(&self, screen: &Screen, event: &KeyboardEvent) {
        if let Some(button) = at_position(&event.code()) {
            self.keys.note(button, false, None, 0);
            self.button(screen, button, false, false);
        }
    }

    pub(super) fn key_down(&self, screen: &Screen, event: &KeyboardEvent) {
        if is_composing(event) {
            return;
        }
        // Browsers do not count these as a gesture, nor a shortcut of their own such as Alt+Left.
        if !matches!(event.key().as_str(), "Escape" | "Shift") && !has_modifier(event) {
            screen.note_gesture();
        }
        if let Some(button) = button(event) {
            return self.button_key(screen, event, button);
        }
        if let Some(step) = step_out_of_field(event)
            && let Some(menu) = self.top().filter(|top| top.controls == Controls::Menu)
            && focus::current(&menu).is_some()
        {
            // Or the arrow would also move the caret of the next field.
            event.prevent_default();
            self.note_device(screen, Device::Keys);
            return self.move_ring(&menu, step, true);
        }
        // These go by letter, since that is how they are remembered.
        let signal = match event.key().as_str() {
            "Tab" => return self.note_device(screen, Device::Keys),
            _ if event.repeat() => return,
            "Escape" => None,
            _ if !is_plain(event) => return,
            "p" | "P" => Some(Signal::Pause),
            "m" | "M" => Some(Signal::Mute),
            "n" | "N" => Some(Signal::Skip),
            _ => return,
        };
        self.take_up(screen, Device::Keys);
        match signal {
            Some(signal) => self.signals.push(signal),
            None => self.escape(),
        }
    }

    fn button_key(&self, screen: &Screen, event: &KeyboardEvent, button: Button) {
        let (top, now_ms) = (self.top(), screen.real_clock().now());
        self.note_device(screen, Device::Keys);
        if event.repeat() {
            self.keys.note_repeat(button, now_ms);
        } else {
            self.keys.note(button, true, top.as_ref(), now_ms);
        }
        match (top.filter(|top| top.controls.picks()), button.step()) {
            // A letter that took the ring into a field could not take it out again.
            (Some(top), Some(step)) => {
                self.move_ring(&top, step, event.code().starts_with("Arrow"))
            }
            _ => self.button(screen, button, true, event.repeat()),
        }
    }

    pub(super) fn button(&self, screen: &Screen, button: Button, down: bool, repeat: bool) {
        // A direction held from before may carry on into a scene. An action may not.
        if repeat && button.step().is_none() {
            return;
        }
        let is_left_over = down
            && button == Button::A
            && self.taps.press(screen.real_clock().now(), ACTION_KEY)
            && self.is_in_menu();
        let Some(listener) = self.top() else { return };
        if listener.controls == Controls::Draw && down && button.step().is_some() {
            self.stir_pen(screen, &listener);
        }
        let changed = listener.held.get().has(button) != down;
        listener.held.set(listener.held.get().with(button, down));
        if listener.controls == Controls::Pad || button == Button::B {
            if changed && down {
                self.restore_ring(&listener);
            }
            if changed {
                self.send(&listener, if down { Event::Down(button) } else { Event::Up(button) });
            }
        } else if listener.controls.picks() {
            match button.step() {
                _ if !down || is_left_over => {}
                Some(step) => self.move_ring(&listener, step, true),
                None => self.press_ring(&listener),
            }
        } else if changed && listener.finger.get().is_none() {
            listener.assist.borrow_mut().button(self, &listener, button, down);
        }
    }

    fn move_ring(&self, listener: &Listener, step: Vec2, with_fields: bool) {
        let Some(focused) = focus::current(listener) else { return drop(focus::enter(listener)) };
        // Moving the focus is a decision, whatever was pressed before it.
        self.taps.end_run();
        focus::shift(listener, &focused, step, with_fields);
    }

    fn press_ring(&self, listener: &Rc<Listener>) {
        // One press starts a game from a menu; in a game, a blind pick would be a wrong one.
        let entered = || focus::enter(listener).filter(|_| listener.controls == Controls::Menu);
        let Some(focused) = focus::current(listener).or_else(entered) else { return };
        if let Some(piece) = listener.piece(&focused) {
            self.send(listener, Event::Pick(piece, listener.spot(dom::bounds(&focused).centre)));
        } else {
            self.signal_by(&focused);
        }
    }
}
