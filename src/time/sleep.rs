use super::{Clock, clock::TimerKey, place::Place};
use std::pin::Pin;
use std::task::{Context, Poll};

/// Resolves at a deadline that is fixed when it is made. Dropping it removes its timer.
///
/// ```
/// let clock = promenade::time::Clock::default();
/// let long = clock.sleep(500);
/// clock.fast_forward(clock.sleep(200));
/// assert_eq!(long.left(), 300);
/// ```
#[must_use = "a sleep waits only if it is awaited"]
pub struct Sleep(Box<Wait>);

/// Boxed, so that each await of a sleep moves one pointer.
struct Wait {
    clock: Clock,
    key: TimerKey,
    place: Place,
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
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn sleep(&self, ms: u32) -> Sleep {
        self.sleep_until(self.now() + u64::from(ms))
    }

    /// A wait that ends when [`now`](Self::now) reaches `deadline`, or at once if it has.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn sleep_until(&self, deadline: u64) -> Sleep {
        Sleep(Box::new(Wait {
            clock: self.clone(),
            key: self.new_key(deadline),
            place: Place::of_caller(),
        }))
    }
}

impl Sleep {
    /// Milliseconds until it resolves.
    pub fn left(&self) -> u32 {
        self.0.key.0.saturating_sub(self.0.clock.now()) as u32
    }

    /// Gives it another deadline, as if it were made now, without allocating.
    pub(crate) fn move_to(&mut self, deadline: u64) {
        let wait = &mut *self.0;
        wait.clock.cancel(std::mem::replace(&mut wait.key, wait.clock.new_key(deadline)));
    }
}

impl Future for Sleep {
    type Output = ();

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        if self.0.clock.now() >= self.0.key.0 {
            return Poll::Ready(());
        }
        self.0.clock.register(self.0.key, self.0.place, context.waker());
        Poll::Pending
    }
}

impl Drop for Sleep {
    fn drop(&mut self) {
        self.0.clock.cancel(self.0.key);
    }
}
