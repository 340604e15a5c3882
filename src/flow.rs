//! Ways to run two futures at once that drop the one left over.

use futures::future::{Either, LocalBoxFuture};
use pin_project_lite::pin_project;
use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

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
pub fn race<A: Future, B: Future>(
    first: A,
    second: B,
) -> impl Future<Output = Either<A::Output, B::Output>> {
    Race { first, second }
}

pin_project! {
    /// A plain future, where an async function would add a state machine for each pair of types.
    struct Race<A, B> { #[pin] first: A, #[pin] second: B }
}

impl<A: Future, B: Future> Future for Race<A, B> {
    type Output = Either<A::Output, B::Output>;

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<Self::Output> {
        let both = self.project();
        match both.first.poll(context) {
            Poll::Ready(value) => Poll::Ready(Either::Left(value)),
            Poll::Pending => both.second.poll(context).map(Either::Right),
        }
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
pub fn alongside<T>(
    main: impl Future<Output = T>,
    background: impl Future<Output = ()>,
) -> impl Future<Output = T> {
    Alongside { main, background: Some(background) }
}

pin_project! {
    struct Alongside<A, B> { #[pin] main: A, #[pin] background: Option<B> }
}

impl<A: Future, B: Future<Output = ()>> Future for Alongside<A, B> {
    type Output = A::Output;

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<A::Output> {
        let mut both = self.project();
        let main = both.main.poll(context);
        if main.is_pending()
            && let Some(background) = both.background.as_mut().as_pin_mut()
            && background.poll(context).is_ready()
        {
            both.background.set(None);
        }
        main
    }
}

/// Runs them all, and resolves when all have ended. It is `join_all` for futures with no result,
/// compiled once instead of once for each kind of future. Every wake polls all that are left, so
/// for hundreds that end at different times, `join_all` is faster.
///
/// ```
/// use promenade::{prelude::*, time::Clock};
///
/// let clock = Clock::default();
/// clock.fast_forward(together([200, 500, 100].map(|ms| clock.sleep(ms))));
/// assert_eq!(clock.now(), 500);
/// ```
pub fn together<'a>(
    futures: impl IntoIterator<Item = impl Future<Output = ()> + 'a>,
) -> LocalBoxFuture<'a, ()> {
    let mut boxed: Vec<LocalBoxFuture<()>> = Vec::new();
    for future in futures {
        boxed.push(Box::pin(future));
    }
    join_boxed(boxed)
}

fn join_boxed(mut futures: Vec<LocalBoxFuture<'_, ()>>) -> LocalBoxFuture<'_, ()> {
    Box::pin(poll_fn(move |context| {
        futures.retain_mut(|future| future.as_mut().poll(context).is_pending());
        if futures.is_empty() { Poll::Ready(()) } else { Poll::Pending }
    }))
}

/// Wakes all on a list and empties it. The list keeps its room, so waiting again allocates nothing.
pub(crate) fn wake_all(waiting: &RefCell<Vec<Waker>>) {
    waiting.borrow_mut().drain(..).for_each(Waker::wake);
}

/// Joins a list of those to wake, once however often the future is polled.
pub(crate) fn wait_in(waiting: &RefCell<Vec<Waker>>, waker: &Waker) {
    let mut waiting = waiting.borrow_mut();
    if !waiting.iter().any(|known| known.will_wake(waker)) {
        waiting.push(waker.clone());
    }
}
