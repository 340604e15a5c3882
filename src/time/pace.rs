//! How a clock follows the wall: its rate, its pauses, and what it does after a stall.

use super::Clock;

/// The most wall time that a clock makes up for when the browser calls back late.
const CATCH_UP_MS: f64 = 100.0;

pub(super) struct Pace {
    rate: f64,
    pauses: u32,
    stop_at: u64,
    /// The rate since the last callback: changes count from when the driver saw them.
    running_at: f64,
    wall: f64,
    /// The part of a millisecond that the last callback left over.
    carry: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { rate: 1.0, pauses: 0, stop_at: u64::MAX, running_at: 0.0, wall: 0.0, carry: 0.0 }
    }
}

/// Holds a clock still until it is dropped.
///
/// ```
/// let clock = promenade::time::Clock::default();
/// let pause = clock.pause();
/// assert!(clock.is_still());
/// drop(pause);
/// assert!(!clock.is_still());
/// ```
#[must_use = "the clock runs again when this is dropped"]
pub struct Pause(Clock);

impl Drop for Pause {
    fn drop(&mut self) {
        self.0.0.pace.borrow_mut().pauses -= 1;
    }
}

/// The time that a clock should move to in one browser callback.
pub(crate) struct Target {
    pub time: u64,
    /// The browser was so late that time was dropped.
    pub stalled: bool,
}

/// What a clock needs from the browser next.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Wait {
    Nothing,
    Frame,
    Ms(f64),
}

impl Clock {
    /// Game milliseconds per real one.
    pub fn rate(&self) -> f64 {
        self.0.pace.borrow().rate
    }

    /// Speeds the clock up or slows it down. At `f64::INFINITY` it leaps from deadline to deadline.
    pub fn set_rate(&self, rate: f64) {
        assert!(rate > 0.0, "a clock's rate must be above zero: pause it instead");
        self.0.pace.borrow_mut().rate = rate;
    }

    /// Stops the clock for as long as the result is kept.
    pub fn pause(&self) -> Pause {
        self.0.pace.borrow_mut().pauses += 1;
        Pause(self.clone())
    }

    /// Lets the clock run up to `time` and no further, to step through a scene. `None` frees it.
    pub fn stop_at(&self, time: Option<u64>) {
        self.0.pace.borrow_mut().stop_at = time.unwrap_or(u64::MAX);
    }

    /// Whether it is paused or has reached its stop.
    pub fn is_still(&self) -> bool {
        let pace = self.0.pace.borrow();
        pace.pauses > 0 || self.now() >= pace.stop_at
    }

    pub(crate) fn target(&self, wall: f64) -> Target {
        let mut pace = self.0.pace.borrow_mut();
        let elapsed = wall - std::mem::replace(&mut pace.wall, wall);
        if pace.running_at.is_infinite() {
            return Target { time: u64::MAX, stalled: false };
        }
        let gained = elapsed * pace.running_at + pace.carry;
        let most = self.next_deadline().map_or(f64::INFINITY, |deadline| {
            (deadline - self.now()) as f64 + CATCH_UP_MS * pace.running_at
        });
        let allowed = gained.min(most);
        pace.carry = allowed.fract();
        Target { time: self.now() + allowed as u64, stalled: gained > most }
    }

    /// Moves to the next deadline, or to `target` if that is sooner. False if it cannot move.
    pub(crate) fn step(&self, target: u64) -> bool {
        // A fast-forward has no target of its own, and ends when the rate is put back.
        if self.is_still() || (target == u64::MAX && self.rate().is_finite()) {
            return false;
        }
        let limit = target.min(self.0.pace.borrow().stop_at);
        let time = self.next_deadline().map_or(limit, |deadline| deadline.min(limit));
        let moves = time > self.now() && time != u64::MAX;
        if moves {
            self.advance_to(time);
        }
        moves
    }

    /// Ends a browser callback.
    pub(crate) fn rest(&self) -> Wait {
        let still = self.is_still();
        let mut pace = self.0.pace.borrow_mut();
        pace.running_at = if still { 0.0 } else { pace.rate };
        let deadline = self.next_deadline().unwrap_or(u64::MAX).min(pace.stop_at);
        if still || deadline == u64::MAX {
            Wait::Nothing
        } else if self.0.tickers.get() > 0 && pace.rate.is_finite() {
            Wait::Frame
        } else {
            Wait::Ms(((deadline - self.now()) as f64 - pace.carry) / pace.rate)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::Task;
    use std::cell::RefCell;

    /// Plays the browser: calls back at each wall time, and returns what the clock asks for last.
    fn drive(clock: &Clock, task: &mut Task, walls: impl IntoIterator<Item = f64>) -> Wait {
        let mut wait = Wait::Nothing;
        for wall in walls {
            let target = clock.target(wall).time;
            task.settle();
            while clock.step(target) {
                task.settle();
            }
            wait = clock.rest();
        }
        wait
    }

    fn ticking<'a>(clock: &'a Clock, times: &'a RefCell<Vec<u64>>) -> Task<'a> {
        Task::new(Box::pin(async {
            let mut ticks = clock.ticks();
            loop {
                ticks.next().await;
                times.borrow_mut().push(clock.now());
            }
        }))
    }

    #[test]
    fn ticks_fall_at_the_same_times_at_every_display_rate() {
        let expected: Vec<u64> = (1..=120).map(|tick| tick * 1000 / 60).collect();
        for hz in [30, 60, 144, 240] {
            let (clock, times) = (Clock::default(), RefCell::default());
            let frames = (0..=2 * hz).map(|frame| f64::from(frame) * 1000.5 / f64::from(hz));
            assert_eq!(drive(&clock, &mut ticking(&clock, &times), frames), Wait::Frame);
            assert_eq!(*times.borrow(), expected, "at {hz} Hz");
        }
    }

    #[test]
    fn a_stall_costs_a_tenth_of_a_second() {
        let (clock, times) = (Clock::default(), RefCell::default());
        drive(&clock, &mut ticking(&clock, &times), [0.0, 60_000.0]);
        assert_eq!(clock.now(), 116);
    }

    #[test]
    fn a_long_sleep_is_one_timeout_and_no_stall() {
        let clock = Clock::default();
        let mut task = Task::new(Box::pin(clock.sleep(5_000)));
        assert_eq!(drive(&clock, &mut task, [0.0]), Wait::Ms(5_000.0));
        assert_eq!(drive(&clock, &mut task, [5_004.0]), Wait::Nothing);
        assert_eq!(clock.now(), 5_004);
    }

    #[test]
    fn a_paused_clock_asks_for_nothing_and_keeps_its_time_left() {
        let clock = Clock::default();
        let mut task = Task::new(Box::pin(clock.sleep(5_000)));
        drive(&clock, &mut task, [0.0, 2_000.0]);
        let pause = clock.pause();
        assert_eq!(drive(&clock, &mut task, [2_000.0, 9_000.0]), Wait::Nothing);
        drop(pause);
        assert_eq!(drive(&clock, &mut task, [20_000.0]), Wait::Ms(3_000.0));
    }

    #[test]
    fn the_rate_scales_the_wait() {
        let clock = Clock::default();
        clock.set_rate(4.0);
        let mut task = Task::new(Box::pin(clock.sleep(1_000)));
        assert_eq!(drive(&clock, &mut task, [0.0, 100.0]), Wait::Ms(150.0));
    }

    #[test]
    fn a_stop_holds_even_a_fast_forward() {
        let (clock, times) = (Clock::default(), RefCell::default());
        clock.set_rate(f64::INFINITY);
        clock.stop_at(Some(1_005));
        assert_eq!(drive(&clock, &mut ticking(&clock, &times), [0.0, 1.0]), Wait::Nothing);
        assert_eq!((clock.now(), times.borrow().len()), (1_005, 60));
    }
}
