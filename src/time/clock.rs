use super::{Task, pace::Pace, place::Place};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::Waker;

/// A handle to one line of time. Clones share it.
///
/// Time moves only from one deadline to the next, so code that wakes from a sleep sees exactly the
/// time that it asked for, however late the browser was.
///
/// ```
/// let clock = promenade::time::Clock::default();
/// clock.fast_forward(async {
///     clock.sleep(250).await;
///     clock.sleep(60_000).await;
/// });
/// assert_eq!(clock.now(), 60_250);
/// ```
#[derive(Clone, Default)]
pub struct Clock(pub(super) Rc<State>);

#[derive(Default)]
pub(super) struct State {
    now: Cell<u64>,
    /// Latest first, so that the next one pops off the end.
    timers: RefCell<Vec<Timer>>,
    last_id: Cell<u32>,
    /// How many `Ticks` are alive.
    pub tickers: Cell<u32>,
    pub pace: RefCell<Pace>,
}

struct Timer {
    key: TimerKey,
    #[cfg_attr(not(feature = "bots"), expect(dead_code, reason = "only the workbench reads it"))]
    place: Place,
    waker: Waker,
}

/// A deadline, then the order of registration.
pub(super) type TimerKey = (u64, u32);

impl Clock {
    /// Milliseconds since the clock was made.
    pub fn now(&self) -> u64 {
        self.0.now.get()
    }

    /// How many sleeps are being awaited.
    pub fn timers(&self) -> usize {
        self.0.timers.borrow().len()
    }

    /// Runs a future to its end with no waiting between deadlines, for native tests.
    ///
    /// # Panics
    /// If the future waits for something other than this clock.
    pub fn fast_forward<T>(&self, future: impl Future<Output = T>) -> T {
        let mut output = None;
        let mut task = Task::new(Box::pin(async { output = Some(future.await) }));
        while !task.settle() {
            let deadline = self.next_deadline().expect("the future waits for no timer");
            self.advance_to(deadline);
        }
        drop(task);
        output.expect("the task has ended")
    }

    /// Each deadline that is awaited, soonest first, and where its wait was made.
    #[cfg(feature = "bots")]
    pub(crate) fn waits(&self) -> Vec<(u64, &'static std::panic::Location<'static>)> {
        self.0.timers.borrow().iter().rev().map(|timer| (timer.key.0, timer.place.0)).collect()
    }

    pub(crate) fn next_deadline(&self) -> Option<u64> {
        self.0.timers.borrow().last().map(|timer| timer.key.0)
    }

    /// Moves to `time`, which is no later than the next deadline, and wakes what is due.
    pub(crate) fn advance_to(&self, time: u64) {
        self.0.now.set(time);
        while let Some(timer) = self.pop_due() {
            timer.waker.wake();
        }
    }

    fn pop_due(&self) -> Option<Timer> {
        self.0.timers.borrow_mut().pop_if(|timer| timer.key.0 <= self.now())
    }

    pub(super) fn new_key(&self, deadline: u64) -> TimerKey {
        self.0.last_id.set(self.0.last_id.get().wrapping_add(1));
        (deadline, self.0.last_id.get())
    }

    pub(super) fn register(&self, key: TimerKey, place: Place, waker: &Waker) {
        let mut timers = self.0.timers.borrow_mut();
        match find(&timers, key) {
            Ok(index) => timers[index].waker.clone_from(waker),
            Err(index) => timers.insert(index, Timer { key, place, waker: waker.clone() }),
        }
    }

    pub(super) fn cancel(&self, key: TimerKey) {
        let mut timers = self.0.timers.borrow_mut();
        if let Ok(index) = find(&timers, key) {
            timers.remove(index);
        }
    }
}

fn find(timers: &[Timer], key: TimerKey) -> Result<usize, usize> {
    timers.binary_search_by(|timer| key.cmp(&timer.key))
}
