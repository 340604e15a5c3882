//! Every browser listener. They only enqueue: the driver has the events translated one at a time,
//! so one click cannot reach two scenes.

use super::{
    Button, Controls, Event, Feed, Listener, Signal, focus, gamepad::Gamepads, keys, touchpad,
};
use crate::math::{Vec2, vec2};
use crate::{Screen, dom};
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};
use wasm_bindgen::JsCast;

/// Presses this close in time and place are one run of taps, not a new decision.
const MASH_MS: u64 = 450;
const MASH_PX: f32 = 48.0;
/// A second tap at the same thing lands within this of the first.
const FINGER_PX: f32 = 12.0;

const HEARD: [&str; 15] = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "click",
    "contextmenu",
    "keydown",
    "keyup",
    "input",
    "blur",
    "pagehide",
    "visibilitychange",
    "resize",
    "gamepadconnected",
    "gamepaddisconnected",
];

pub(super) enum Raw {
    Dom(web_sys::Event),
    Pad(Button, bool),
    Signal(Signal),
}

pub(crate) struct Hub {
    browser: RefCell<Vec<EventListener>>,
    pub(super) inbox: Rc<RefCell<VecDeque<Raw>>>,
    outbox: RefCell<VecDeque<(Rc<Listener>, Event)>>,
    /// The last one gets the input.
    listeners: RefCell<Vec<Rc<Listener>>>,
    pub signals: Feed<Signal>,
    pub(super) gamepads: Gamepads,
    device: Cell<&'static str>,
    last_press: Cell<Option<Press>>,
    steering: Cell<Option<Waker>>,
}

#[derive(Clone, Copy)]
struct Press {
    at_ms: u64,
    place: Vec2,
    /// Its run of taps began before the present listener did.
    stale: bool,
}

impl Hub {
    pub fn new(bell: Waker) -> Self {
        let inbox = Rc::new(RefCell::new(VecDeque::new()));
        let listen = |&kind| {
            let (inbox, bell) = (inbox.clone(), bell.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&dom::window(), kind, options, move |event| {
                if is_ours(event) {
                    event.prevent_default();
                }
                inbox.borrow_mut().push_back(Raw::Dom(event.clone()));
                bell.wake_by_ref();
            })
        };
        Self {
            browser: RefCell::new(HEARD.iter().map(listen).collect()),
            inbox,
            outbox: RefCell::default(),
            listeners: RefCell::default(),
            signals: Feed::default(),
            gamepads: Gamepads::new(),
            device: Cell::new(""),
            last_press: Cell::new(None),
            steering: Cell::new(None),
        }
    }

    pub fn unplug(&self) {
        self.browser.take();
    }

    pub fn open(&self, listener: &Rc<Listener>) {
        if listener.deaf.get() {
            return self.listeners.borrow_mut().push(listener.clone());
        }
        self.let_go();
        self.listeners.borrow_mut().push(listener.clone());
        self.last_press.set(self.last_press.get().map(|press| Press { stale: true, ..press }));
        self.show_ring(listener);
    }

    /// Gives a player with keys or a pad their focus ring, cursor or aim.
    pub(super) fn show_ring(&self, listener: &Rc<Listener>) {
        match self.device.get() {
            "keys" | "pad" if listener.controls.picks() => drop(focus::enter(listener)),
            "keys" | "pad" => listener.assist.borrow_mut().enter(listener),
            _ => {}
        }
    }

    pub fn close(&self, listener: &Rc<Listener>) {
        listener.lift_thumbs();
        self.listeners.borrow_mut().retain(|other| !Rc::ptr_eq(other, listener));
        self.outbox.borrow_mut().retain(|(other, _)| !Rc::ptr_eq(other, listener));
        // A menu that another had covered gets its focus ring back.
        if let Some(menu) = self.top().filter(|top| top.controls == Controls::Menu)
            && matches!(self.device.get(), "keys" | "pad")
            && !listener.deaf.get()
        {
            focus::enter(&menu);
        }
    }

    #[cfg(feature = "bots")]
    pub fn listeners(&self) -> Vec<Rc<Listener>> {
        self.listeners.borrow().clone()
    }

    /// The listener that devices speak to. They pass over a replay, to reach its controls.
    pub(super) fn top(&self) -> Option<Rc<Listener>> {
        self.listeners.borrow().iter().rfind(|listener| !listener.deaf.get()).cloned()
    }

    pub fn send(&self, listener: &Rc<Listener>, event: Event) {
        self.outbox.borrow_mut().push_back((listener.clone(), event));
    }

    /// Hands one event to its listener, if any is waiting.
    pub fn deliver(&self) -> bool {
        let next = self.outbox.borrow_mut().pop_front();
        next.map(|(listener, event)| listener.receive(event)).is_some()
    }

    /// Turns one event of a device into events for the top listener, if any is waiting.
    pub fn translate(&self, screen: &Screen) -> bool {
        let Some(raw) = self.inbox.borrow_mut().pop_front() else { return false };
        match raw {
            Raw::Signal(signal) => self.signals.push(signal),
            Raw::Pad(button, down) => {
                if down {
                    self.note_device(screen, "pad");
                    screen.audio().0.unlock();
                }
                self.button(screen, button, down, false);
            }
            Raw::Dom(event) => self.browser_event(screen, &event),
        }
        // A key may have set the cursor going.
        self.steering.take().into_iter().for_each(Waker::wake);
        true
    }

    fn browser_event(&self, screen: &Screen, event: &web_sys::Event) {
        match event.type_().as_str() {
            "keydown" => self.key(screen, event.unchecked_ref(), true),
            "keyup" => self.key(screen, event.unchecked_ref(), false),
            "pointerdown" => self.pointer_down(screen, event.unchecked_ref()),
            "pointermove" => self.pointer_move(screen, event.unchecked_ref()),
            "pointerup" => self.pointer_up(screen, event.unchecked_ref()),
            "pointercancel" => self.pointer_cancel(screen, event.unchecked_ref()),
            "click" => self.click(event.unchecked_ref()),
            "input" => self.signals.push(Signal::Typed),
            "visibilitychange" if !dom::document().hidden() => screen.audio().0.set_hidden(false),
            "blur" | "pagehide" | "visibilitychange" => {
                screen.audio().0.set_hidden(dom::document().hidden());
                self.let_go();
                self.signals.push(Signal::Away);
            }
            "resize" => self.refit(),
            "gamepadconnected" | "gamepaddisconnected" => self.gamepads.look_again(),
            _ => {}
        }
    }

    /// The stage has moved under any finger, and going on with its drag would make it jump.
    fn refit(&self) {
        touchpad::fit_squares();
        if self.top().is_some_and(|listener| listener.finger.get().is_some()) {
            self.let_go();
        }
    }

    /// Ends whatever the top listener holds, as if by accident.
    pub(super) fn let_go(&self) {
        let Some(listener) = self.top() else { return };
        listener.finger.set(None);
        listener.lift_thumbs();
        listener.held.take();
        listener.assist.borrow_mut().let_go();
        let cancel = listener.pressed.get().then_some(Event::Cancel);
        for event in cancel.into_iter().chain(listener.down.get().iter().map(Event::Up)) {
            // Losing focus and the pause that follows both let go, before either is delivered.
            if self.outbox.borrow().iter().all(|&(_, waiting)| waiting != event) {
                self.send(&listener, event);
            }
        }
    }

    /// Moves the key cursor or aim on every tick while a direction is held. Never resolves.
    pub async fn steer(&self) {
        poll_fn(|context| {
            self.steering.set(Some(context.waker().clone()));
            if let Some(listener) = self.top() {
                listener.assist.borrow_mut().steer(self, &listener, context);
            }
            Poll::Pending
        })
        .await
    }

    pub(super) fn is_touched(&self) -> bool {
        self.device.get() == "touch"
    }

    pub(super) fn note_device(&self, screen: &Screen, device: &'static str) {
        if self.device.replace(device) != device {
            screen.mark("device", device);
            touchpad::fit_squares();
        }
    }

    /// Notes a press, and says whether a menu should ignore it as left over from the last scene.
    pub(super) fn is_mashing(&self, screen: &Screen, place: Vec2) -> bool {
        let at_ms = screen.real_clock().now();
        let goes_on =
            |last: Press| at_ms - last.at_ms < MASH_MS && place.distance(last.place) < MASH_PX;
        let stale = self.last_press.get().is_some_and(|last| last.stale && goes_on(last));
        self.last_press.set(Some(Press { at_ms, place, stale }));
        stale && self.top().is_some_and(|listener| listener.controls == Controls::Menu)
    }

    pub(super) fn was_pressed_near(&self, element: &web_sys::Element) -> bool {
        let rect = element.get_bounding_client_rect();
        let reach = vec2(rect.width() as f32, rect.height() as f32) / 2.0 + FINGER_PX;
        let is_near =
            |press: Press| (press.place - focus::centre(element)).abs().cmplt(reach).all();
        self.last_press.get().is_some_and(is_near)
    }

    /// Moving the focus is a decision, whatever was pressed before it.
    pub(super) fn end_mashing(&self) {
        self.last_press.set(None);
    }
}

/// Whether the browser should do nothing with an event. It must be decided inside the listener.
fn is_ours(event: &web_sys::Event) -> bool {
    match event.type_().as_str() {
        "keydown" | "keyup" => keys::button(event.unchecked_ref()).is_some(),
        "contextmenu" => dom::target(event, keys::NATIVE).is_none(),
        _ => false,
    }
}
