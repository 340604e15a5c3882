use super::{Clock, Sleep};
use futures::{FutureExt, ready};
use std::future::poll_fn;
use std::task::{Context, Poll};

/// The length of one tick, for physics.
pub const TICK_SECONDS: f32 = 1.0 / 60.0;

/// Sixty ticks a second, counted from when it was made, whatever the display's rate.
///
/// While one is alive the page is redrawn on every animation frame; dropping it stops that.
pub struct Ticks {
    clock: Clock,
    start: u64,
    count: u32,
    next: Sleep,
}

impl Clock {
    /// Starts counting ticks now.
    ///
    /// ```
    /// let clock = promenade::time::Clock::default();
    /// let mut ticks = clock.ticks();
    /// clock.fast_forward(async { while ticks.next().await < 600 {} });
    /// assert_eq!(clock.now(), 10_000);
    /// ```
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn ticks(&self) -> Ticks {
        self.0.tickers.set(self.0.tickers.get() + 1);
        let next = self.sleep_until(time_of(self.now(), 1));
        Ticks { clock: self.clone(), start: self.now(), count: 0, next }
    }
}

fn time_of(start: u64, tick: u32) -> u64 {
    start + u64::from(tick) * 1000 / 60
}

impl Ticks {
    /// Resolves at the next tick with its number, from 1. None is skipped: ticks that passed while
    /// nobody waited resolve at once. Dropping the future loses none either.
    #[expect(clippy::should_implement_trait, reason = "it is awaited, as a stream's is")]
    pub fn next(&mut self) -> impl Future<Output = u32> {
        poll_fn(|context| self.poll_next(context))
    }

    /// How far the clock is from the last tick to the next, 0 to 1, for drawing between steps.
    pub fn between(&self) -> f32 {
        let since = self.clock.now() - time_of(self.start, self.count);
        (since as f32 / (TICK_SECONDS * 1000.0)).min(1.0)
    }

    pub(crate) fn poll_next(&mut self, context: &mut Context) -> Poll<u32> {
        ready!(self.next.poll_unpin(context));
        self.count += 1;
        self.next.move_to(time_of(self.start, self.count + 1));
        Poll::Ready(self.count)
    }
}

impl Drop for Ticks {
    fn drop(&mut self) {
        self.clock.0.tickers.set(self.clock.0.tickers.get() - 1);
    }
}
