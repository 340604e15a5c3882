use super::{Clock, clock::TimerKey};
use std::pin::Pin;
use std::task::{Context, Poll};

/// Resolves at a deadline that is fixed when it is made. Dropping it removes its timer.
#[must_use = "a sleep waits only if it is awaited"]
pub struct Sleep {
    clock: Clock,
    key: TimerKey,
}

impl Clock {
    /// A wait that starts now and ends `ms` later.
    ///
    /// ```
    /// let clock = promenade::time::Clock::default();
    /// let early = clock.sleep(300);
    /// clock.fast_forward(async {
    ///     clock.sleep(200).await;
    ///     early.await;
    /// });
    /// assert_eq!(clock.now(), 300);
    /// ```
    pub fn sleep(&self, ms: u32) -> Sleep {
        self.sleep_until(self.now() + u64::from(ms))
    }

    /// A wait that ends when [`now`](Self::now) reaches `deadline`, or at once if it has.
    pub fn sleep_until(&self, deadline: u64) -> Sleep {
        Sleep { clock: self.clone(), key: self.new_key(deadline) }
    }
}

impl Sleep {
    /// Milliseconds until it resolves.
    pub fn left(&self) -> u32 {
        self.key.0.saturating_sub(self.clock.now()) as u32
    }
}

impl Future for Sleep {
    type Output = ();

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        if self.clock.now() >= self.key.0 {
            return Poll::Ready(());
        }
        self.clock.register(self.key, context.waker());
        Poll::Pending
    }
}

impl Drop for Sleep {
    fn drop(&mut self) {
        self.clock.cancel(self.key);
    }
}
