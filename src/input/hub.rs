//! Who gets the input. The driver has the devices' events translated one at a time, so one click
//! cannot reach two scenes.

use super::gamepad::Gamepads;
use super::held::{Contacts, Keys};
use super::taps::Taps;
use super::window::{Inbox, Raw};
use super::{Button, Controls, Device, Event, Feed, Listener, Signal, focus};
use crate::{Screen, dom};
use gloo_events::EventListener;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};
use wasm_bindgen::JsCast;
use web_sys::Element;

pub(crate) struct Hub {
    browser: RefCell<Vec<EventListener>>,
    pub inbox: Rc<Inbox>,
    outbox: RefCell<VecDeque<(Rc<Listener>, Event)>>,
    /// The last one that can hear gets the input.
    listeners: RefCell<Vec<Rc<Listener>>>,
    /// Another listener has come to the top, and is yet to be given what is already down.
    has_new_top: Cell<bool>,
    pub signals: Feed<Signal>,
    pub(super) gamepads: Gamepads,
    pub(super) contacts: Contacts,
    pub(super) keys: Keys,
    pub(super) taps: Taps,
    pub(super) device: Cell<Option<Device>>,
    steering: Cell<Option<Waker>>,
}

impl Hub {
    pub fn new(bell: Waker) -> Self {
        let inbox = Inbox::new(bell);
        Self {
            browser: RefCell::new(inbox.listen()),
            inbox,
            outbox: RefCell::default(),
            listeners: RefCell::default(),
            has_new_top: Cell::new(false),
            signals: Feed::default(),
            gamepads: Gamepads::new(),
            contacts: Contacts::default(),
            keys: Keys::default(),
            taps: Taps::default(),
            device: Cell::new(None),
            steering: Cell::new(None),
        }
    }

    pub fn unplug(&self) {
        self.browser.take();
    }

    pub fn open(&self, listener: &Rc<Listener>) {
        if listener.can_hear() {
            self.suspend();
            self.taps.go_stale();
            self.show_ring(listener);
        }
        self.listeners.borrow_mut().push(listener.clone());
    }

    pub fn close(&self, listener: &Rc<Listener>) {
        if self.top().is_some_and(|top| Rc::ptr_eq(&top, listener)) {
            self.has_new_top.set(true);
        }
        listener.lift_thumbs();
        self.listeners.borrow_mut().retain(|other| !Rc::ptr_eq(other, listener));
        self.outbox.borrow_mut().retain(|(other, _)| !Rc::ptr_eq(other, listener));
    }

    /// Shuts the devices out of the stages that are about to be covered, and lets them into the rest.
    pub fn cover(&self, is_covered: &dyn Fn(&Element) -> bool) {
        let listeners = self.listeners.borrow().clone();
        let next = listeners.iter().rfind(|it| !it.deaf.get() && !is_covered(&it.layer));
        if next.map(Rc::as_ptr) != self.top().as_ref().map(Rc::as_ptr) {
            self.suspend();
        }
        for listener in listeners {
            let covered = is_covered(&listener.layer);
            listener.covered.set(covered);
            listener.is_resuming.set(listener.is_resuming.get() || covered);
        }
    }

    /// Takes the devices from the top listener, which may get them back.
    fn suspend(&self) {
        if let Some(top) = self.top()
            && let Some(focused) = focus::current(&top)
        {
            top.ring.set(Some(focused));
        }
        self.let_go();
        self.has_new_top.set(true);
    }

    /// Welcomes a listener that has come to the top, and says whether there was a change. It waits
    /// for the game to stand still, since one that is on top between two covers must get nothing.
    pub fn attend(&self, screen: &Screen) -> bool {
        let is_new = self.has_new_top.take();
        if is_new && let Some(top) = self.top() {
            self.taps.go_stale();
            self.restore_ring(&top);
            self.carry_into(screen, &top);
            self.wake_steering();
        }
        is_new
    }

    /// Gives a player with keys or a pad their focus ring or cursor, where these begin.
    pub(super) fn show_ring(&self, listener: &Rc<Listener>) {
        match self.has_no_pointer() {
            true if listener.controls.picks() => drop(focus::enter(listener)),
            true => listener.assist.borrow_mut().show_cursor(listener),
            false => {}
        }
    }

    /// The same where they were left, if they were anywhere.
    pub(super) fn restore_ring(&self, listener: &Rc<Listener>) {
        if !focus::restore(listener) {
            self.show_ring(listener);
        }
    }

    #[cfg(feature = "bots")]
    pub fn listeners(&self) -> Vec<Rc<Listener>> {
        self.listeners.borrow().clone()
    }

    /// The listener that devices speak to. They pass over a replay, to reach its controls.
    pub(super) fn top(&self) -> Option<Rc<Listener>> {
        self.listeners.borrow().iter().rfind(|listener| listener.can_hear()).cloned()
    }

    pub(super) fn is_in_menu(&self) -> bool {
        self.top().is_some_and(|top| top.controls == Controls::Menu)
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
        let Some(raw) = self.inbox.pop() else { return false };
        match raw {
            Raw::PadSignal(signal) => {
                self.take_up(screen, Device::Pad);
                self.signals.push(signal);
            }
            Raw::Pad(button, down) => {
                if down {
                    self.note_device(screen, Device::Pad);
                    screen.note_gesture();
                }
                self.keys.note(button, down, self.top().as_ref(), screen.real_clock().now());
                self.button(screen, button, down, false);
            }
            Raw::Refitted => {
                if screen.fitter().take_change() {
                    screen.graph().resync();
                }
                self.after_refit();
            }
            Raw::Dom(event) => self.browser_event(screen, &event),
        }
        self.wake_steering();
        true
    }

    fn browser_event(&self, screen: &Screen, event: &web_sys::Event) {
        match event.type_().as_str() {
            "keydown" => self.key_down(screen, event.unchecked_ref()),
            "keyup" => self.key_up(screen, event.unchecked_ref()),
            "pointerdown" => self.pointer_down(screen, event.unchecked_ref()),
            "pointermove" => self.pointer_move(screen, event.unchecked_ref()),
            "pointerup" => self.pointer_up(screen, event.unchecked_ref()),
            "pointercancel" => self.pointer_cancel(screen, event.unchecked_ref()),
            "click" => self.click(screen, event.unchecked_ref()),
            "input" => self.signals.push(Signal::Typed),
            "visibilitychange" if !dom::document().hidden() => screen.audio().0.set_hidden(false),
            // The last two are a turn of the device, as older and newer browsers tell it.
            "blur" | "pagehide" | "visibilitychange" | "orientationchange" | "change" => {
                screen.audio().0.set_hidden(dom::document().hidden());
                self.contacts.forget();
                self.keys.keep_only(self.gamepads.held());
                self.let_go();
                self.signals.push(Signal::Away);
            }
            "popstate" if screen.back().arrive() => {
                self.signals.push(Signal::Back);
                self.escape();
            }
            "resize" => super::touch::note_zoom(),
            "gamepadconnected" | "gamepaddisconnected" => self.gamepads.look_again(),
            _ => {}
        }
    }

    /// Goes back in a menu that can, and else asks for a pause.
    pub(super) fn escape(&self) {
        match self.top().filter(|top| top.takes_escape.get()) {
            Some(menu) => {
                self.send(&menu, Event::Down(Button::B));
                self.send(&menu, Event::Up(Button::B));
            }
            None => self.signals.push(Signal::Pause),
        }
    }

    /// Ends whatever the top listener holds, as if by accident.
    pub(super) fn let_go(&self) {
        let Some(listener) = self.top() else { return };
        listener.finger.set(None);
        listener.carried.set(None);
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

    /// A key may have set the cursor going.
    fn wake_steering(&self) {
        self.steering.take().into_iter().for_each(Waker::wake);
    }

    pub(super) fn is_touched(&self) -> bool {
        self.device.get() == Some(Device::Touch)
    }

    fn has_no_pointer(&self) -> bool {
        self.device.get().is_some_and(Device::has_buttons)
    }

    /// Whether a gamepad is in use, outside a menu.
    pub fn is_played_by_pad(&self) -> bool {
        self.device.get() == Some(Device::Pad) && self.has_gamepad() && !self.is_in_menu()
    }

    pub(super) fn note_device(&self, screen: &Screen, device: Device) {
        if self.device.replace(Some(device)) != Some(device) {
            screen.mark("device", device.name());
            // On-screen buttons come and go with the device, and this very press needs the new fit.
            screen.fitter().fit_all();
        }
    }

    /// Notes keys or a pad from a button that moves no ring, and shows the ring all the same.
    pub(super) fn take_up(&self, screen: &Screen, device: Device) {
        self.note_device(screen, device);
        self.top().inspect(|top| self.restore_ring(top));
    }
}
