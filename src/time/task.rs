use futures::future::LocalBoxFuture;
use futures::task::AtomicWaker;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Wake, Waker};

/// A future that is polled to a standstill between one event and the next.
pub(crate) struct Task<'a> {
    future: Option<LocalBoxFuture<'a, ()>>,
    flag: Arc<Flag>,
}

struct Flag {
    woken: AtomicBool,
    /// Told when something outside the clock, such as a fetch, wakes the task.
    owner: AtomicWaker,
}

impl Wake for Flag {
    fn wake(self: Arc<Self>) {
        self.woken.store(true, Relaxed);
        self.owner.wake();
    }
}

impl<'a> Task<'a> {
    pub fn new(future: LocalBoxFuture<'a, ()>) -> Self {
        let flag = Flag { woken: AtomicBool::new(true), owner: AtomicWaker::new() };
        Self { future: Some(future), flag: Arc::new(flag) }
    }

    /// Polls until nothing is woken, and says whether the future has ended.
    pub fn settle(&mut self) -> bool {
        while self.flag.woken.swap(false, Relaxed)
            && let Some(future) = &mut self.future
        {
            let waker = Waker::from(self.flag.clone());
            if future.as_mut().poll(&mut Context::from_waker(&waker)).is_ready() {
                self.future = None;
            }
        }
        self.future.is_none()
    }

    /// Names who is told of wakes. Nobody needs telling while the owner is settling the task.
    pub fn report_to(&self, owner: Option<&Waker>) {
        match owner {
            Some(owner) => self.flag.owner.register(owner),
            None => drop(self.flag.owner.take()),
        }
    }
}
