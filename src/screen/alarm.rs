//! Asking the browser to call back: one timeout or one animation frame, never more.

use crate::dom;
use futures::task::AtomicWaker;
use gloo_timers::callback::Timeout;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Wake, Waker};
use wasm_bindgen::{JsCast, closure::Closure};

/// Wakes the driver. Every browser callback does that and nothing else.
#[derive(Default)]
pub(super) struct Bell(Arc<Rope>);

#[derive(Default)]
struct Rope(AtomicWaker);

impl Wake for Rope {
    fn wake(self: Arc<Self>) {
        self.0.wake();
    }
}

impl Bell {
    pub fn waker(&self) -> Waker {
        self.0.clone().into()
    }

    pub fn rings_for(&self, driver: &Waker) {
        self.0.0.register(driver);
    }
}

pub(super) struct Alarm {
    bell: Waker,
    timeout: Option<Timeout>,
    frame: Rc<Cell<Option<i32>>>,
    on_frame: Closure<dyn Fn()>,
}

impl Alarm {
    pub fn new(bell: Waker) -> Self {
        let frame = Rc::new(Cell::new(None));
        let (requested, waker) = (frame.clone(), bell.clone());
        let on_frame = Closure::new(move || {
            requested.set(None);
            waker.wake_by_ref();
        });
        Self { bell, timeout: None, frame, on_frame }
    }

    pub fn set(&mut self, frame: bool, after_ms: Option<f64>) {
        match (frame, self.frame.get()) {
            (true, None) => {
                let callback = self.on_frame.as_ref().unchecked_ref();
                self.frame.set(dom::window().request_animation_frame(callback).ok());
            }
            (false, Some(request)) => {
                let _ = dom::window().cancel_animation_frame(request);
                self.frame.set(None);
            }
            _ => {}
        }
        self.timeout = after_ms.map(|ms| {
            let bell = self.bell.clone();
            // Browsers keep a delay in an `i32`, and fire at once on anything larger.
            Timeout::new(ms.ceil().min(f64::from(i32::MAX)) as u32, move || bell.wake())
        });
    }
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.set(false, None);
    }
}
