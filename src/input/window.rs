//! Every browser listener. They only enqueue, and cancel what the browser must not act on.

use super::{Button, Signal, keys};
use crate::dom;
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Waker;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

const HEARD: [&str; 17] = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "touchstart",
    "click",
    "contextmenu",
    "keydown",
    "keyup",
    "input",
    "blur",
    "pagehide",
    "visibilitychange",
    "orientationchange",
    "popstate",
    "gamepadconnected",
    "gamepaddisconnected",
];

pub(super) enum Raw {
    Dom(Event),
    Pad(Button, bool),
    PadSignal(Signal),
    /// A square has been fitted to new room.
    Refitted,
}

pub(crate) struct Inbox {
    queue: RefCell<VecDeque<Raw>>,
    bell: Waker,
    /// Whether to cancel the next `touchstart`. The `pointerdown` just before it decides.
    pub(super) claims_touch: Cell<bool>,
}

impl Inbox {
    pub fn new(bell: Waker) -> Rc<Self> {
        Rc::new(Self { queue: RefCell::default(), bell, claims_touch: Cell::new(false) })
    }

    pub(super) fn push(&self, raw: Raw) {
        self.queue.borrow_mut().push_back(raw);
    }

    pub(super) fn pop(&self) -> Option<Raw> {
        self.queue.borrow_mut().pop_front()
    }

    pub fn note_refit(&self) {
        self.push(Raw::Refitted);
        self.bell.wake_by_ref();
    }

    pub(super) fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        let window = dom::window();
        let mut listeners: Vec<_> = HEARD.iter().map(|kind| self.hear(&window, kind)).collect();
        let orientation =
            dom::member(&window, "screen").and_then(|it| dom::member(&it, "orientation"));
        for (target, kind) in
            [(orientation, "change"), (dom::member(&window, "visualViewport"), "resize")]
        {
            listeners.extend(target.map(|target| self.hear(target.unchecked_ref(), kind)));
        }
        listeners
    }

    fn hear(self: &Rc<Self>, target: &EventTarget, kind: &'static str) -> EventListener {
        let (inbox, options) = (self.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, kind, options, move |event| {
            if inbox.is_ours(kind, event) {
                event.prevent_default();
            }
            inbox.push(Raw::Dom(event.clone()));
            inbox.bell.wake_by_ref();
        })
    }

    /// Whether the browser should do nothing with an event.
    fn is_ours(&self, kind: &str, event: &Event) -> bool {
        match kind {
            "keydown" | "keyup" => keys::button(event.unchecked_ref()).is_some(),
            "contextmenu" => dom::target(event, keys::NATIVE).is_none(),
            "touchstart" => self.claims_touch.take() && event.cancelable(),
            _ => false,
        }
    }
}
