//! Gamepads, which send no events and so are polled on every frame while one is connected.
//!
//! Only the standard mapping says which button is which. Any other device is passed over, and so
//! are the mice and keyboards that some browsers list as pads with wandering axes.

use super::event::Buttons;
use super::window::Raw;
use super::{Button, Hub, Signal};
use crate::dom;
use crate::math::{Vec2, vec2};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

/// Buttons by their index in the standard mapping.
const MAPPING: [(u32, Button); 7] = [
    (0, Button::A),
    (1, Button::B),
    (2, Button::B),
    (12, Button::Up),
    (13, Button::Down),
    (14, Button::Left),
    (15, Button::Right),
];
const START: u32 = 9;
/// A stick takes a direction beyond the first and keeps it down to the second, so that one which
/// trembles at the edge is one push.
const PUSHED: f32 = 0.5;
const EASED: f32 = 0.35;

pub(super) struct Gamepads {
    connected: Cell<bool>,
    held: Cell<Buttons>,
    start_held: Cell<bool>,
    /// A bit for each slot whose stick has been seen at rest. One that never is, is stuck.
    centred: Cell<u32>,
}

impl Gamepads {
    pub fn new() -> Self {
        // One may have announced itself before the program loaded.
        Self {
            connected: Cell::new(true),
            held: Cell::default(),
            start_held: Cell::new(false),
            centred: Cell::new(0),
        }
    }

    pub fn held(&self) -> Buttons {
        self.held.get()
    }

    pub fn look_again(&self) {
        self.connected.set(true);
    }
}

fn is_pressed(pad: &Gamepad, index: u32) -> bool {
    let button = pad.buttons().get(index);
    button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
}

fn stick(pad: &Gamepad) -> Vec2 {
    let axes = pad.axes();
    let axis = |index| axes.get(index).as_f64().unwrap_or(0.0) as f32;
    vec2(axis(0), axis(1))
}

fn holds(pad: &Gamepad, stick: Vec2, button: Button, was_held: bool) -> bool {
    let least = if was_held { EASED } else { PUSHED };
    button.step().is_some_and(|step| step.dot(stick) > least)
        || MAPPING.iter().any(|&(index, mapped)| mapped == button && is_pressed(pad, index))
}

impl Hub {
    pub fn has_gamepad(&self) -> bool {
        self.gamepads.connected.get()
    }

    pub fn poll_gamepads(&self) {
        let state = &self.gamepads;
        if !state.connected.get() {
            return;
        }
        // Refused in some frames.
        let slots = dom::window().navigator().get_gamepads().unwrap_or_default();
        let (mut pads, mut centred) = (Vec::new(), 0);
        for (slot, pad) in (0..u32::BITS).zip(slots.iter()).filter(|(_, pad)| pad.is_object()) {
            let pad: Gamepad = pad.unchecked_into();
            if pad.mapping() == GamepadMappingType::Standard {
                let stick = stick(&pad);
                let works = state.centred.get() & (1 << slot) != 0 || stick.length() < PUSHED;
                centred |= u32::from(works) << slot;
                pads.push((pad, if works { stick } else { Vec2::ZERO }));
            }
        }
        state.centred.set(centred);
        state.connected.set(!pads.is_empty());
        if pads.is_empty() && state.held.take() != Buttons::default() {
            self.keys.keep_only(Buttons::default());
            return self.let_go();
        }
        for button in Button::ALL {
            let was_held = state.held.get().has(button);
            let down = pads.iter().any(|(pad, stick)| holds(pad, *stick, button, was_held));
            if down != was_held {
                state.held.set(state.held.get().with(button, down));
                self.inbox.push(Raw::Pad(button, down));
            }
        }
        let start = pads.iter().any(|(pad, _)| is_pressed(pad, START));
        if !state.start_held.replace(start) && start {
            self.inbox.push(Raw::PadSignal(Signal::Pause));
        }
    }
}
