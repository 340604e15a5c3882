use super::{Node, Value, entry::Timing};
use crate::time::Sleep;
use futures::FutureExt;
use std::pin::Pin;
use std::task::{Context, Poll};

/// How a transition speeds up and slows down.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// stage.sprite("ball").at((500, 0)).move_to((500, 900), 700).ease(Ease::Bounce).await;
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ease {
    /// Gentle at both ends. The default.
    Smooth,
    /// At one speed.
    Linear,
    /// Gathers speed, as a fall does.
    In,
    /// Loses speed, as a throw does.
    Out,
    /// Overshoots and comes back.
    Back,
    /// Draws back before it goes.
    Windup,
    /// Lands and bounces twice.
    Bounce,
}

impl Ease {
    pub(super) fn css(self) -> &'static str {
        match self {
            Self::Smooth => "ease-in-out",
            Self::Linear => "linear",
            Self::In => "cubic-bezier(.4,0,.7,.3)",
            Self::Out => "cubic-bezier(.2,.6,.4,1)",
            Self::Back => "cubic-bezier(.3,1.6,.5,1)",
            Self::Windup => "cubic-bezier(.5,-.5,.8,.4)",
            Self::Bounce => "linear(0,.06,.25,.56,1,.86,.81,.86,1,.95,1)",
        }
    }
}

/// A real CSS transition, timed by the stage's clock.
///
/// It starts when it is made and resolves when its time is up, whatever becomes of the node. A
/// later transition of the same property takes over from wherever the node is. Dropping it early
/// puts the property at its end value; [`detach`](Self::detach) lets it run on.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// let card = stage.sprite("card");
/// card.move_to((200, 300), 250).await; // Then…
/// join(card.scale(2.0, 300), card.rotate(90.0, 300)).await; // …together…
/// card.fade_out(200).after(100).detach(); // …and with nobody waiting.
/// # }
/// ```
#[must_use = "dropping a transition skips to its end: await it, or call `detach`"]
pub struct Transition<'s>(Box<Run<'s>>);

/// Boxed, so that the many calls that make, chain and await a transition each move one pointer.
struct Run<'s> {
    node: Node<'s>,
    timing: Timing,
    end: Sleep,
    detached: bool,
}

impl<'s> Node<'s> {
    /// Starts a transition of any CSS property, in the order `property, value, ms`.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn animate(self, property: &'static str, value: impl Value, ms: u32) -> Transition<'s> {
        Transition::start(self, property, value.css(), ms)
    }
}

impl<'s> Transition<'s> {
    #[cfg_attr(feature = "bots", track_caller)]
    fn start(node: Node<'s>, property: &'static str, value: String, ms: u32) -> Self {
        let id = node.stage.screen.graph().next_transition();
        let timing = Timing { id, start: node.stage.clock.now(), ms, ease: Ease::Smooth };
        node.change(|entry| entry.aim(property, value, Some(timing)));
        Self(Box::new(Run { node, timing, end: node.stage.sleep(ms), detached: false }))
    }

    /// Chooses the easing.
    pub fn ease(mut self, ease: Ease) -> Self {
        self.0.timing.ease = ease;
        self.retimed()
    }

    /// Holds the start value for `ms` first, as in a stagger.
    pub fn after(mut self, ms: u32) -> Self {
        let run = &mut *self.0;
        run.timing.start += u64::from(ms);
        run.end.move_to(run.timing.start + u64::from(run.timing.ms));
        self.retimed()
    }

    /// Lets it run to its end with nobody waiting.
    pub fn detach(mut self) {
        self.0.detached = true;
    }

    fn retimed(self) -> Self {
        self.0.node.change(|entry| entry.retime(self.0.timing.id, Some(self.0.timing)));
        self
    }
}

impl Future for Transition<'_> {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        self.0.end.poll_unpin(context)
    }
}

impl Drop for Transition<'_> {
    fn drop(&mut self) {
        if !self.0.detached && self.0.end.left() > 0 {
            self.0.node.change(|entry| entry.retime(self.0.timing.id, None));
        }
    }
}
