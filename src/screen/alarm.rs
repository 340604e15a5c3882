//! Asking the browser to call back: one timeout and one animation frame, never more.

use crate::dom;
use futures::task::AtomicWaker;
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
    frame: Request,
    timeout: Request,
}

/// A callback that is made once and asked for again and again, so that asking allocates nothing.
struct Request {
    /// The browser's number for it, until it is called.
    pending: Rc<Cell<Option<i32>>>,
    callback: Closure<dyn Fn()>,
}

impl Request {
    fn new(bell: Waker) -> Self {
        let pending = Rc::new(Cell::new(None));
        let called = pending.clone();
        let callback = Closure::new(move || {
            called.set(None);
            bell.wake_by_ref();
        });
        Self { pending, callback }
    }
}

impl Alarm {
    pub fn new(bell: Waker) -> Self {
        Self { frame: Request::new(bell.clone()), timeout: Request::new(bell) }
    }

    pub fn set(&mut self, frame: bool, after_ms: Option<f64>) {
        let window = dom::window();
        match (frame, self.frame.pending.get()) {
            (true, None) => {
                let callback = self.frame.callback.as_ref().unchecked_ref();
                self.frame.pending.set(window.request_animation_frame(callback).ok());
            }
            (false, Some(request)) => {
                let _ = window.cancel_animation_frame(request);
                self.frame.pending.set(None);
            }
            _ => {}
        }
        if let Some(request) = self.timeout.pending.take() {
            window.clear_timeout_with_handle(request);
        }
        if let Some(ms) = after_ms {
            let callback = self.timeout.callback.as_ref().unchecked_ref();
            // The cast saturates, where a browser would fire at once on anything larger.
            let request = window
                .set_timeout_with_callback_and_timeout_and_arguments_0(callback, ms.ceil() as i32);
            self.timeout.pending.set(request.ok());
        }
    }
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.set(false, None);
    }
}
