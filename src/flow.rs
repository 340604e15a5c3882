//! Ways to run two futures at once that drop the one left over.

use futures::future::{Either, pending, select};
use std::cell::RefCell;
use std::pin::pin;
use std::task::Waker;

/// Runs both until one ends, and drops the other. On a tie the first wins.
///
/// ```
/// use promenade::{prelude::*, time::Clock};
///
/// let clock = Clock::default();
/// let winner = clock.fast_forward(race(clock.sleep(500), clock.sleep(200)));
/// assert!(matches!(winner, Either::Right(())));
/// assert_eq!((clock.now(), clock.timers()), (200, 0));
/// ```
pub async fn race<A: Future, B: Future>(first: A, second: B) -> Either<A::Output, B::Output> {
    match select(pin!(first), pin!(second)).await {
        Either::Left((value, _)) => Either::Left(value),
        Either::Right((value, _)) => Either::Right(value),
    }
}

/// Runs `main` to its end, with `background` running beside it for no longer than that.
///
/// ```
/// use promenade::{prelude::*, time::Clock};
///
/// let clock = Clock::default();
/// let mut blinks = 0;
/// clock.fast_forward(alongside(clock.sleep(350), async {
///     loop {
///         clock.sleep(100).await;
///         blinks += 1;
///     }
/// }));
/// assert_eq!(blinks, 3);
/// ```
pub async fn alongside<T>(
    main: impl Future<Output = T>,
    background: impl Future<Output = ()>,
) -> T {
    let background = async {
        background.await;
        pending().await
    };
    race(main, background).await.into_inner()
}

/// Joins a list of those to wake, once however often the future is polled.
pub(crate) fn wait_in(waiting: &RefCell<Vec<Waker>>, waker: &Waker) {
    let mut waiting = waiting.borrow_mut();
    if !waiting.iter().any(|known| known.will_wake(waker)) {
        waiting.push(waker.clone());
    }
}
