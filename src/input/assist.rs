//! Keys and gamepads standing in for a pointer: a press, a cursor, or an aim that is turned and set.

use super::{Button, Controls, Event, Hub, Listener, Spot};
use crate::dom;
use crate::math::{Vec2, heading, lerp};
use crate::stage::{SIDE, Value};
use crate::time::Ticks;
use std::rc::Rc;
use std::task::Context;
use web_sys::Element;

/// The length of the longest drag that keys make under [`Controls::Aim`], in stage units.
pub const FULL_PULL: f32 = 400.0;
const LEAST_PULL: f32 = 80.0;
const FIRST_AIM: Aim = Aim { degrees: 90.0, length: FULL_PULL * 0.7 };
const MIDDLE: Vec2 = Vec2::splat(SIDE / 2.0);

/// A held direction creeps at first, so that a tap is a fine step, and then gathers speed.
const CREEP_TICKS: f32 = 5.0;
const RAMP_TICKS: f32 = 10.0;
/// Slowest and fastest change in a tick.
const CURSOR_UNITS: (f32, f32) = (4.0, 18.0);
const TURN_DEGREES: (f32, f32) = (0.3, 2.2);
const PULL_UNITS: (f32, f32) = (2.5, 9.0);

/// A drag that is pulled back from the way it points.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub degrees: f32,
    pub length: f32,
}

#[derive(Default)]
pub(crate) struct Assist {
    /// Runs while a direction is held.
    ticks: Option<Ticks>,
    cursor: Option<Cursor>,
    pub aim: Option<Aim>,
    /// The game has been sent the aim's press. An aim outlasts a pause, and its press does not.
    is_pulled: bool,
    /// Where the action key pressed the pointer, while it is pressed.
    pen: Option<Spot>,
}

struct Cursor(Element);

impl Drop for Cursor {
    fn drop(&mut self) {
        self.0.remove();
    }
}

impl Assist {
    /// Ends any press, and keeps the places of the cursor and the aim.
    pub(super) fn let_go(&mut self) {
        (self.ticks, self.pen, self.is_pulled) = (None, None, false);
        self.cursor.iter().for_each(|Cursor(cursor)| dom::flag(cursor, "data-down", false));
    }

    /// Takes up an aim that was let go.
    pub(super) fn resume(&mut self, hub: &Hub, listener: &Rc<Listener>) {
        if self.aim.is_some() {
            self.pull(hub, listener);
        }
    }

    fn pull(&mut self, hub: &Hub, listener: &Rc<Listener>) {
        let aim = self.aim.get_or_insert(FIRST_AIM);
        if !std::mem::replace(&mut self.is_pulled, true) {
            hub.send(listener, Event::Press(Spot::near(MIDDLE)));
            hub.send(listener, Event::Move(aim.spot()));
        }
    }

    pub(super) fn button(
        &mut self,
        hub: &Hub,
        listener: &Rc<Listener>,
        button: Button,
        down: bool,
    ) {
        match (listener.controls, self.aim) {
            (Controls::Aim, Some(aim)) if button == Button::A && down && self.is_pulled => {
                hub.send(listener, Event::Release(aim.spot()));
                *self = Self::default();
            }
            // The first key only shows the aim.
            (Controls::Aim, _) if down => self.pull(hub, listener),
            (Controls::Aim, _) => {}
            _ if button == Button::A => self.act(hub, listener, down),
            _ => {}
        }
        let steers = self.is_pulled || listener.controls.has_cursor();
        if pushed(listener) == Vec2::ZERO || !steers {
            self.ticks = None;
        } else if self.ticks.is_none() {
            self.ticks = Some(listener.clock.ticks());
        }
    }

    fn act(&mut self, hub: &Hub, listener: &Rc<Listener>, down: bool) {
        let here = listener.pointer.get().unwrap_or(Spot::near(MIDDLE));
        match self.pen {
            None if down => {
                self.pen = Some(here);
                hub.send(listener, Event::Press(here));
            }
            // A tap leaves the pen down, for those who cannot hold two keys.
            Some(pressed) if !down && listener.controls == Controls::Draw && pressed == here => {}
            Some(_) => {
                self.pen = None;
                hub.send(listener, listener.release(here));
            }
            None => {}
        }
        self.place_cursor(listener, here);
    }

    pub(super) fn steer(&mut self, hub: &Hub, listener: &Rc<Listener>, context: &mut Context) {
        while let Some(ticks) = &mut self.ticks
            && let std::task::Poll::Ready(tick) = ticks.poll_next(context)
        {
            let haste = ((tick as f32 - CREEP_TICKS) / RAMP_TICKS).clamp(0.0, 1.0);
            let speed = |(slowest, fastest)| lerp(slowest, fastest, haste);
            let push = pushed(listener);
            let spot = if let Some(aim) = &mut self.aim {
                aim.degrees += push.x * speed(TURN_DEGREES);
                aim.length = (aim.length - push.y * speed(PULL_UNITS)).clamp(LEAST_PULL, FULL_PULL);
                aim.spot()
            } else {
                let from = listener.pointer.get().map_or(MIDDLE, Spot::point);
                Spot::near((from + push * speed(CURSOR_UNITS)).clamp(Vec2::ZERO, Vec2::splat(SIDE)))
            };
            hub.send(listener, Event::Move(spot));
            self.place_cursor(listener, spot);
        }
    }

    fn place_cursor(&mut self, listener: &Listener, at: Spot) {
        if matches!(listener.controls, Controls::Point | Controls::Draw) {
            let make = || Cursor(dom::create("div", "node cursor", &listener.floor));
            let Cursor(cursor) = self.cursor.get_or_insert_with(make);
            dom::write_style(cursor, "translate", &at.point().css());
            dom::flag(cursor, "data-down", self.pen.is_some());
        }
    }

    /// Shows where the keys would start from.
    pub(super) fn show_cursor(&mut self, listener: &Listener) {
        self.place_cursor(listener, listener.pointer.get().unwrap_or(Spot::near(MIDDLE)));
    }
}

impl Aim {
    fn spot(self) -> Spot {
        Spot::near(MIDDLE + heading(self.degrees) * self.length)
    }
}

fn pushed(listener: &Listener) -> Vec2 {
    listener.held.get().iter().filter_map(Button::step).sum()
}
