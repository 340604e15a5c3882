use super::Hand;
use crate::dom;
use crate::math::Vec2;
use crate::stage::{Key, Node};
use web_sys::Element;

/// A node as a bot sees it. It stays current as the node changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Seen<'a>(pub(super) Node<'a>);

impl<'a> Hand<'a> {
    /// The stage's nodes that match a CSS selector, parents first and then in the order made.
    pub fn see(&self, selector: &str) -> Vec<Seen<'a>> {
        Seen(self.stage.layer()).see(selector)
    }

    /// The first node that matches.
    pub fn spot(&self, selector: &str) -> Option<Seen<'a>> {
        self.see(selector).first().copied()
    }

    /// What the game last gave to [`Stage::show`](crate::Stage::show).
    ///
    /// # Panics
    /// If that was nothing, or of another type.
    pub fn view<T: 'static>(&self) -> std::rc::Rc<T> {
        let view = self.stage.view.borrow().clone().and_then(|view| view.downcast().ok());
        view.unwrap_or_else(|| panic!("the game has shown no {}", std::any::type_name::<T>()))
    }
}

impl<'a> Seen<'a> {
    /// The nodes inside it that match a CSS selector.
    pub fn see(self, selector: &str) -> Vec<Self> {
        let mut found = Vec::new();
        for key in self.read(|entry| entry.children.clone()).unwrap_or_default() {
            let child = self.relative(key);
            if child.is(selector) {
                found.push(child);
            }
            found.extend(child.see(selector));
        }
        found
    }

    /// Whether it matches a CSS selector, and has not been removed.
    pub fn is(self, selector: &str) -> bool {
        self.element().is_some_and(|element| element.matches(selector).expect("a valid selector"))
    }

    /// All the text in it.
    pub fn text(self) -> String {
        self.element().and_then(|element| element.text_content()).unwrap_or_default()
    }

    /// One of its attributes, or nothing.
    pub fn attr(self, name: &str) -> String {
        self.element().and_then(|element| element.get_attribute(name)).unwrap_or_default()
    }

    /// Its centre on the stage, or the end of the move that it is making. Parents' rotations and
    /// scales are left out.
    pub fn position(self) -> Vec2 {
        let parent = self.read(|entry| entry.parent).flatten();
        self.0.position() + parent.map_or(Vec2::ZERO, |parent| self.relative(parent).position())
    }

    pub(super) fn element(self) -> Option<Element> {
        self.0.element()
    }

    /// Its box in the viewport: the centre and the size.
    pub(super) fn on_screen(self) -> (Vec2, Vec2) {
        let bounds = dom::bounds(&self.element().unwrap_or_else(dom::root));
        (bounds.centre, bounds.size)
    }

    fn relative(self, key: Key) -> Self {
        Self(Node::new(self.0.stage, key))
    }

    fn read<T>(self, visit: impl FnOnce(&mut crate::stage::Entry) -> T) -> Option<T> {
        self.0.read(visit)
    }
}
