//! Mouse, touch, keyboard and gamepad as one stream of events.
//!
//! A scene says which [`Controls`] it uses, and gets an [`Input`] whose futures work the same with
//! every device.

mod assist;
mod carry;
mod compass;
mod device;
mod event;
mod feed;
mod focus;
mod gamepad;
mod gestures;
mod held;
mod hit;
mod hub;
mod keys;
mod listener;
mod menu;
mod pointer;
mod taps;
mod touch;
mod touchpad;
mod window;

pub use device::Device;
pub use event::{Button, Controls, Event, Logged, Signal, Spot};
pub use gestures::{Drag, Events, Picks};
pub use menu::Menu;

pub use assist::FULL_PULL;
#[cfg(feature = "bots")]
pub(crate) use {assist::Aim, focus::route, hit::piece_at};
pub(crate) use {feed::Feed, hub::Hub, listener::Listener, window::Inbox};

use crate::math::{Vec2, vec2};
use crate::round::Progress;
use crate::time::{Clock, Ticks};
use crate::{Screen, Stage};
use async_channel::Sender;
use std::cell::Cell;
use std::rc::Rc;

/// The player's devices, for as long as it lives. It comes from [`Stage::listen`] or
/// [`Round::play`](crate::round::Round::play).
///
/// Each of its futures sees the events that come after it was made, and dropping one has no other
/// effect. A finger or key that is already down counts for a hold, a drag, an aim, a trace or a
/// direction, but never as a tap or a pick, and not if it was pressed for another `Input`.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// let buttons = [stage.button("yes", "Yes"), stage.button("no", "No")];
/// let input = stage.listen(Controls::Menu);
/// let agreed = input.pick(&buttons).await == 0;
/// # }
/// ```
pub struct Input {
    screen: Screen,
    pub(crate) listener: Rc<Listener>,
    pub(crate) progress: Option<Sender<Progress>>,
    points: Cell<u32>,
}

impl Input {
    pub(crate) fn new(stage: &Stage, controls: Controls, log: Feed<Logged>, deaf: bool) -> Self {
        let listener = Rc::new(Listener::new(stage, controls, log));
        listener.deaf.set(deaf);
        stage.screen.hub().open(&listener);
        Self { screen: stage.screen.clone(), listener, progress: None, points: Cell::new(0) }
    }

    /// The clock that times the events.
    pub fn clock(&self) -> &Clock {
        &self.listener.clock
    }

    /// Milliseconds since listening began.
    pub fn elapsed(&self) -> u32 {
        self.listener.elapsed()
    }

    /// Starts counting 60 Hz ticks.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn ticks(&self) -> Ticks {
        self.clock().ticks()
    }

    /// Where the pointer or the key cursor was last seen.
    pub fn pointer(&self) -> Option<Vec2> {
        self.listener.pointer.get().map(Spot::point)
    }

    /// Whether the pointer is pressed.
    pub fn is_pressed(&self) -> bool {
        self.listener.pressed.get()
    }

    /// Whether a button is held.
    pub fn is_down(&self, button: Button) -> bool {
        self.listener.down.get().has(button)
    }

    /// The held directions, each of x and y being -1, 0 or 1.
    pub fn axis(&self) -> Vec2 {
        let along =
            |less, more| f32::from(i8::from(self.is_down(more)) - i8::from(self.is_down(less)));
        vec2(along(Button::Left, Button::Right), along(Button::Up, Button::Down))
    }

    /// Shows the round's points so far. A miss or a timeout keeps them.
    pub fn score(&self, points: u32) {
        self.points.set(points);
        if let Some(progress) = &self.progress {
            let _ = progress.try_send(Progress::Score(points));
        }
    }

    /// The points last given to [`score`](Self::score).
    pub fn points(&self) -> u32 {
        self.points.get()
    }

    /// Every event so far.
    pub fn log(&self) -> Vec<Logged> {
        self.listener.log.all()
    }

    /// The events after the first `skipped`, for a loop that follows the log with its times.
    pub fn log_after(&self, skipped: usize) -> Vec<Logged> {
        self.listener.log.after(skipped)
    }

    /// Shuts the devices out from now, and feeds in a log at its own times instead. Resolves after
    /// the last event; dropping it stops the feed.
    pub fn replay<'a>(&'a self, log: &'a [Logged]) -> impl Future<Output = ()> {
        self.listener.deaf.set(true);
        async move {
            for logged in log {
                self.clock().sleep_until(self.listener.opened + u64::from(logged.ms)).await;
                self.screen.hub().send(&self.listener, logged.event);
            }
        }
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        self.screen.hub().close(&self.listener);
    }
}
