//! Runs of taps: presses so close in time and place that they are not each a new decision.

use crate::dom::Bounds;
use crate::math::Vec2;
use std::cell::Cell;

const RUN_MS: u64 = 450;
const RUN_PX: f32 = 48.0;
/// A second tap at the same thing lands within this of the first.
pub(super) const FINGER_PX: f32 = 12.0;

#[derive(Clone, Copy)]
struct Moment {
    at_ms: u64,
    place: Vec2,
}

impl Moment {
    fn leads_to(self, next: Self) -> bool {
        next.at_ms - self.at_ms < RUN_MS && next.place.distance(self.place) < RUN_PX
    }
}

#[derive(Default)]
pub(super) struct Taps {
    last_press: Cell<Option<Moment>>,
    /// The run of the last press began before the present listener had the devices.
    is_stale: Cell<bool>,
    last_lift: Cell<Option<Moment>>,
    /// The click that the last press may yet bring is not to be acted on.
    pub is_click_void: Cell<bool>,
}

impl Taps {
    /// Notes a press, and says whether it is left over from the last scene.
    pub fn press(&self, at_ms: u64, place: Vec2) -> bool {
        let press = Moment { at_ms, place };
        let goes_on = self.last_press.replace(Some(press)).is_some_and(|last| last.leads_to(press));
        self.is_stale.set(self.is_stale.get() && goes_on);
        self.is_stale.get()
    }

    pub fn go_stale(&self) {
        self.is_stale.set(true);
    }

    pub fn end_run(&self) {
        self.last_press.set(None);
    }

    /// Notes that a finger has left the glass.
    pub fn lift(&self, at_ms: u64, place: Vec2) {
        self.last_lift.set(Some(Moment { at_ms, place }));
    }

    /// Whether a browser could take a touch for the second of a double tap.
    pub fn is_second(&self, at_ms: u64, place: Vec2) -> bool {
        self.last_lift.get().is_some_and(|lift| lift.leads_to(Moment { at_ms, place }))
    }

    pub fn was_near(&self, bounds: Bounds) -> bool {
        self.last_press.get().is_some_and(|press| bounds.is_within(FINGER_PX, press.place))
    }
}
