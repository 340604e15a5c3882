//! Gamepads, which send no events and so are polled on every frame while one is connected.

use super::event::Buttons;
use super::hub::Raw;
use super::{Button, Hub, Signal};
use crate::dom;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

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
const DEAD_ZONE: f32 = 0.5;

pub(super) struct Gamepads {
    connected: Cell<bool>,
    held: Cell<Buttons>,
    start_held: Cell<bool>,
}

impl Gamepads {
    pub fn new() -> Self {
        // One may have announced itself before the program loaded.
        Self { connected: Cell::new(true), held: Cell::default(), start_held: Cell::new(false) }
    }

    pub fn look_again(&self) {
        self.connected.set(true);
    }
}

fn is_pressed(pad: &Gamepad, index: u32) -> bool {
    let button = pad.buttons().get(index);
    button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
}

fn holds(pad: &Gamepad, button: Button) -> bool {
    let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0) as f32;
    let leans = button.step().is_some_and(|step| step.x * axis(0) + step.y * axis(1) > DEAD_ZONE);
    leans || MAPPING.iter().any(|&(index, mapped)| mapped == button && is_pressed(pad, index))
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
        let any = |test: &dyn Fn(&Gamepad) -> bool| {
            slots.iter().any(|slot| slot.is_object() && test(slot.unchecked_ref()))
        };
        state.connected.set(any(&|_| true));
        if !state.connected.get() && state.held.take() != Buttons::default() {
            return self.let_go();
        }
        let mut inbox = self.inbox.borrow_mut();
        for button in Button::ALL {
            let down = any(&|pad| holds(pad, button));
            if state.held.replace(state.held.get().with(button, down)).has(button) != down {
                inbox.push_back(Raw::Pad(button, down));
            }
        }
        let start = any(&|pad| is_pressed(pad, START));
        if !state.start_held.replace(start) && start {
            inbox.push_back(Raw::Signal(Signal::Pause));
        }
    }
}
