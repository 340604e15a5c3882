//! Clicks, presses, drags and directions as futures.

use super::{Button, Event, Input, Logged, feed::Reader};
use crate::math::Vec2;
use crate::stage::Node;
use std::borrow::Borrow;
use std::marker::PhantomData;

/// Every event from when it was made, in order. It buffers while nobody reads.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage, input: &Input) {
/// let mut events = input.events();
/// while let Event::Press(spot) | Event::Move(spot) = events.next().await {
///     stage.group("dot").at(spot.point());
/// }
/// # }
/// ```
pub struct Events<'i> {
    reader: Reader<Logged>,
    input: PhantomData<&'i Input>,
}

impl Events<'_> {
    /// Resolves with the next event.
    pub async fn next(&mut self) -> Event {
        self.find(Some).await
    }

    /// The next event if one is waiting, for a loop that runs on ticks.
    pub fn try_next(&mut self) -> Option<Event> {
        self.reader.try_next().map(|logged| logged.event)
    }

    /// Skips events until `choose` makes something of one, and resolves with that.
    pub fn find<T>(
        &mut self,
        mut choose: impl FnMut(Event) -> Option<T>,
    ) -> impl Future<Output = T> {
        self.reader.find(move |logged| choose(logged.event))
    }
}

/// The picks among some nodes from when it was made. It buffers, so none is lost to an animation.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage, input: &Input) {
/// let cards = [300, 700].map(|x| stage.sprite("card").at((x, 500)).pickable("card"));
/// let mut picks = input.picks(&cards);
/// for _ in cards {
///     // A pick made during this turn is kept for the next time round.
///     cards[picks.next().await].retire().rotate(180.0, 300).await;
/// }
/// # }
/// ```
pub struct Picks<'i, 's> {
    events: Events<'i>,
    nodes: Vec<Node<'s>>,
}

impl Picks<'_, '_> {
    /// Resolves with the index of the next node picked, passing over retired ones.
    pub async fn next(&mut self) -> usize {
        let index_of = |event| match event {
            Event::Pick(piece, _) => self.nodes.iter().position(|node| node.piece() == Some(piece)),
            _ => None,
        };
        self.events.find(index_of).await
    }
}

/// A drag, finished or not.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage, input: &Input) {
/// let ball = stage.sprite("ball").at((500, 800));
/// let pull = input.drag(40.0, |_preview| ()).await;
/// ball.move_by(-pull.offset(), 400).await;
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Drag {
    /// Where it was pressed.
    pub from: Vec2,
    /// Where it is now, or was let go.
    pub to: Vec2,
}

impl Drag {
    /// From its start to its end.
    pub fn offset(self) -> Vec2 {
        self.to - self.from
    }
}

impl Input {
    /// Starts buffering every event.
    pub fn events(&self) -> Events<'_> {
        Events { reader: self.listener.log.follow(), input: PhantomData }
    }

    /// Starts buffering picks among some [pickable](Node::pickable) nodes.
    pub fn picks<'s>(
        &self,
        nodes: impl IntoIterator<Item = impl Borrow<Node<'s>>>,
    ) -> Picks<'_, 's> {
        Picks {
            events: self.events(),
            nodes: nodes.into_iter().map(|node| *node.borrow()).collect(),
        }
    }

    /// A race between the clicks of many nodes: resolves with the index of the first one picked.
    pub fn pick<'s>(
        &self,
        nodes: impl IntoIterator<Item = impl Borrow<Node<'s>>>,
    ) -> impl Future<Output = usize> {
        let mut picks = self.picks(nodes);
        async move { picks.next().await }
    }

    /// Resolves when a [pickable](Node::pickable) node is next picked.
    pub fn click(&self, node: Node) -> impl Future<Output = ()> {
        let pick = self.pick([node]);
        async move {
            pick.await;
        }
    }

    /// Resolves at the next press, with its place.
    pub fn press(&self) -> impl Future<Output = Vec2> {
        self.first(|event| match event {
            Event::Press(spot) => Some(spot.point()),
            _ => None,
        })
    }

    /// Resolves when a hold ends: with the place if it was let go, or `None` if it was cancelled.
    pub fn release(&self) -> impl Future<Output = Option<Vec2>> {
        self.first(|event| match event {
            Event::Release(spot) => Some(Some(spot.point())),
            Event::Cancel => Some(None),
            _ => None,
        })
    }

    /// Resolves with the next direction pushed, under [`Controls::Pad`](super::Controls::Pad).
    pub fn direction(&self) -> impl Future<Output = Button> {
        self.first(|event| match event {
            Event::Down(button) => button.step().and(Some(button)),
            _ => None,
        })
    }

    /// Resolves with the next drag that is let go at least `least` units from its start.
    ///
    /// `preview` is told of the drag as it moves, and gets `None` when one is cancelled or too
    /// short; the wait then goes on.
    pub fn drag(
        &self,
        least: f32,
        mut preview: impl FnMut(Option<Drag>),
    ) -> impl Future<Output = Drag> {
        let mut start = None;
        self.first(move |event| {
            let drag = match event {
                Event::Press(spot) => {
                    Some(Drag { from: *start.insert(spot.point()), to: spot.point() })
                }
                Event::Move(spot) => Some(Drag { from: start?, to: spot.point() }),
                Event::Release(spot) => {
                    let drag = Drag { from: start.take()?, to: spot.point() };
                    if drag.offset().length() >= least {
                        return Some(drag);
                    }
                    None
                }
                Event::Cancel => start.take().and(None),
                _ => return None,
            };
            preview(drag);
            None
        })
    }

    fn first<T>(&self, choose: impl FnMut(Event) -> Option<T>) -> impl Future<Output = T> {
        let mut events = self.events();
        async move { events.find(choose).await }
    }
}
