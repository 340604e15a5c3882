use super::Clock;
use crate::race;
use futures::future::Either;

impl Clock {
    /// Gives a future `ms` from now to end. Resolves with its value and the time that was left, or
    /// with `None` once the time is up, and then the future is dropped.
    ///
    /// ```
    /// let clock = promenade::time::Clock::default();
    /// assert_eq!(clock.fast_forward(clock.timeout(500, clock.sleep(200))), Some(((), 300)));
    /// assert_eq!(clock.fast_forward(clock.timeout(100, clock.sleep(200))), None);
    /// ```
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn timeout<F: Future>(
        &self,
        ms: u32,
        future: F,
    ) -> impl Future<Output = Option<(F::Output, u32)>> + use<F> {
        let mut limit = self.sleep(ms);
        async move {
            match race(future, &mut limit).await {
                Either::Left(value) => Some((value, limit.left())),
                Either::Right(()) => None,
            }
        }
    }
}
