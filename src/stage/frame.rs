//! Drawing once a frame, however many ticks the frame holds.

use super::Stage;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::{Poll, Waker};

#[derive(Default)]
pub(crate) struct Painters {
    frame: Cell<u32>,
    waiting: RefCell<Vec<Waker>>,
}

impl Painters {
    pub fn wake(&self) {
        self.frame.set(self.frame.get().wrapping_add(1));
        crate::flow::wake_all(&self.waiting);
    }
}

impl Stage {
    /// Resolves when the clock has caught up with the present and the picture is about to be shown:
    /// on every animation frame while [ticks](crate::time::Ticks) are running. It is the time to
    /// paint a canvas. Frames differ between machines, so no rule may depend on them.
    pub fn frame(&self) -> impl Future<Output = ()> {
        let painters = &self.screen.graph().painters;
        let asked = painters.frame.get();
        poll_fn(move |context| {
            if painters.frame.get() != asked {
                return Poll::Ready(());
            }
            crate::flow::wait_in(&painters.waiting, context.waker());
            Poll::Pending
        })
    }
}
