//! The hub's side of an `Input`. What is held belongs to it, so no release crosses into another scene.

use super::event::Buttons;
use super::{Controls, Event, Feed, Logged, Spot, assist::Assist, carry::Carried, touchpad::Thumb};
use crate::math::Vec2;
use crate::stage::SIDE;
use crate::time::Clock;
use crate::{Stage, dom};
use std::cell::{Cell, RefCell};
use web_sys::Element;

pub(crate) struct Listener {
    pub controls: Controls,
    pub layer: Element,
    pub floor: Element,
    pub clock: Clock,
    pub opened: u64,
    pub log: Feed<Logged>,
    /// Takes a replay's events and no device's.
    pub deaf: Cell<bool>,
    /// Lies under a stage that covers others.
    pub(super) covered: Cell<bool>,
    /// Has been covered, and has not had the devices since.
    pub(super) is_resuming: Cell<bool>,
    /// Hears Escape as the second button, so that it goes back and does not also pause.
    pub(super) takes_escape: Cell<bool>,

    // As the delivered events tell it, so the same in a replay.
    pub pointer: Cell<Option<Spot>>,
    pub pressed: Cell<bool>,
    pub(super) down: Cell<Buttons>,

    // As the devices tell it.
    /// The pointer that is pressed. Any other is ignored until it lifts.
    pub(super) finger: Cell<Option<i32>>,
    /// The [`frame`](Self::frame) when it was pressed.
    pub(super) pressed_in: Cell<(Vec2, f32)>,
    pub(super) carried: Cell<Option<Carried>>,
    /// Where the focus ring was when the devices were taken away.
    pub(super) ring: Cell<Option<Element>>,
    /// The fingers that began on an on-screen button.
    pub(super) thumbs: RefCell<Vec<Thumb>>,
    pub(super) held: Cell<Buttons>,
    /// The piece last picked by this press, so that a trace picks each once.
    pub(super) traced: Cell<Option<u16>>,
    pub assist: RefCell<Assist>,
}

impl Listener {
    pub fn new(stage: &Stage, controls: Controls, log: Feed<Logged>) -> Self {
        let layer = stage.element();
        Self {
            controls,
            floor: stage.floor().element().unwrap_or_else(|| layer.clone()),
            layer,
            clock: stage.clock().clone(),
            opened: stage.clock().now(),
            log,
            deaf: Cell::new(false),
            covered: Cell::new(stage.is_covered()),
            is_resuming: Cell::new(false),
            takes_escape: Cell::new(false),
            pointer: Cell::new(None),
            pressed: Cell::new(false),
            down: Cell::default(),
            finger: Cell::new(None),
            pressed_in: Cell::default(),
            carried: Cell::new(None),
            ring: Cell::new(None),
            thumbs: RefCell::default(),
            held: Cell::default(),
            traced: Cell::new(None),
            assist: RefCell::default(),
        }
    }

    pub(super) fn can_hear(&self) -> bool {
        !self.deaf.get() && !self.covered.get()
    }

    pub fn elapsed(&self) -> u32 {
        (self.clock.now() - self.opened) as u32
    }

    pub fn receive(&self, event: Event) {
        match event {
            Event::Pick(_, spot) | Event::Move(spot) => self.pointer.set(Some(spot)),
            Event::Press(spot) | Event::Release(spot) => {
                self.pointer.set(Some(spot));
                self.pressed.set(matches!(event, Event::Press(_)));
            }
            Event::Cancel => self.pressed.set(false),
            Event::Down(button) => self.down.set(self.down.get().with(button, true)),
            Event::Up(button) => self.down.set(self.down.get().with(button, false)),
        }
        self.log.push(Logged { ms: self.elapsed(), event });
    }

    /// The stage's corner in the viewport, and the size of a unit there.
    pub fn frame(&self) -> (Vec2, f32) {
        let bounds = dom::bounds(&self.floor);
        (bounds.corner(), bounds.size.x / SIDE)
    }

    pub fn spot(&self, client: Vec2) -> Spot {
        let (corner, unit) = self.frame();
        Spot::near((client - corner) / unit)
    }

    /// The number of an element, if it is one of this listener's pieces and not retired.
    pub fn piece(&self, element: &Element) -> Option<u16> {
        let active = self.layer.contains(Some(element)) && !element.has_attribute("aria-disabled");
        element.get_attribute("data-pick").filter(|_| active)?.parse().ok()
    }
}
