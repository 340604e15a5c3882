//! Buttons that resolve to values of the scene's own type.

use super::{Button, Controls, Event, Input};
use crate::Stage;
use crate::stage::{Node, Parent, Value};
use std::cell::{Cell, RefCell};

/// Some buttons, each of which stands for a value. It has the devices from when it is made until it
/// is dropped, and ignores a run of taps that began before it.
///
/// ```no_run
/// use promenade::prelude::*;
///
/// #[derive(Clone)]
/// enum Order {
///     Scoops(u32),
///     Leave,
/// }
///
/// async fn order(stage: &Stage) -> Order {
///     let menu = Menu::new(stage, Order::Leave);
///     menu.offer(stage.button("cone", "One scoop"), "one", Order::Scoops(1));
///     menu.offer(stage.button("cone", "Two scoops"), "two", Order::Scoops(2));
///     menu.next().await
/// }
/// ```
pub struct Menu<A> {
    input: Input,
    actions: RefCell<Vec<(u16, A)>>,
    back: A,
    has_ring: Cell<bool>,
}

impl<A: Clone> Menu<A> {
    /// A menu with no buttons yet. Escape, the second button and a
    /// [caught](crate::Screen::catch_back) Back give `back`.
    pub fn new(stage: &Stage, back: A) -> Self {
        let input = stage.listen(Controls::Menu);
        input.listener.takes_escape.set(true);
        Self { input, actions: RefCell::default(), back, has_ring: Cell::new(false) }
    }

    /// Has a node of the menu's stage stand for `action`, and returns it. `name` becomes its
    /// `data-action`, for style sheets and outside checks. The keys begin on the node that has the
    /// attribute `data-first`, or else on the first.
    pub fn offer<'s>(&self, node: Node<'s>, name: impl Value, action: A) -> Node<'s> {
        let piece = node.attr("data-action", name).read(|entry| entry.piece).flatten();
        if let Some(piece) = piece.or_else(|| node.enlist().piece()) {
            self.actions.borrow_mut().push((piece, action));
        }
        node
    }

    /// The same for a button in some markup, which already has this `data-action`.
    ///
    /// # Panics
    /// If `parent` has no such button.
    pub fn bind<'s>(&self, parent: impl Parent<'s>, name: &str, action: A) -> Node<'s> {
        self.offer(parent.part(&format!("[data-action='{name}']")), name, action)
    }

    /// Resolves with the value of the next button picked. It sees what comes after this call, and
    /// dropping it has no other effect.
    pub fn next(&self) -> impl Future<Output = A> {
        if !self.has_ring.replace(true) {
            self.input.screen.hub().show_ring(&self.input.listener);
        }
        let mut events = self.input.events();
        async move { events.find(|event| self.action(event)).await }
    }

    /// Whether pressing again where the player last pressed would reach a node, or nearly.
    pub fn is_under_finger(&self, node: Node) -> bool {
        let taps = &self.input.screen.hub().taps;
        node.element().is_some_and(|element| taps.was_near(crate::dom::bounds(&element)))
    }

    fn action(&self, event: Event) -> Option<A> {
        match event {
            Event::Pick(picked, _) => {
                let actions = self.actions.borrow();
                actions
                    .iter()
                    .rfind(|(piece, _)| *piece == picked)
                    .map(|(_, action)| action.clone())
            }
            Event::Down(Button::B) => Some(self.back.clone()),
            _ => None,
        }
    }
}
