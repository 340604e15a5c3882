use super::{Key, Path, Stage, Value, entry::Entry};
use crate::dom;
use crate::math::{Point, Vec2};
use web_sys::Element;

/// A `Copy` handle to an element that a [`Stage`] owns.
///
/// The methods here take effect at once and chain. Those that take a duration are
/// [transitions](super::Transition). All do nothing on a node that has been removed.
#[derive(Clone, Copy)]
pub struct Node<'s> {
    pub(crate) stage: &'s Stage,
    pub(crate) key: Key,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<'s> Node<'s> {
    pub(crate) fn new(stage: &'s Stage, key: Key) -> Self {
        Self { stage, key }
    }

    /// The stage that owns it.
    pub fn stage(self) -> &'s Stage {
        self.stage
    }

    /// Puts its centre at a point: from the square's top left corner, or from its parent's centre.
    pub fn at(self, point: impl Point) -> Self {
        self.style("translate", self.head_for(point.vec2()))
    }

    /// Like [`at`](Self::at), for a node that is moved on every tick: the picture is interpolated,
    /// so it is smooth at any display rate.
    pub fn glide(self, point: impl Point) -> Self {
        self.change(|entry| {
            if entry.glide.is_none() {
                // On a layer of its own, moving it repaints nothing.
                entry.aim("will-change", "translate".to_owned(), None);
            }
            entry.glide = Some((entry.position, entry.clock.now()));
            entry.position = point.vec2();
        })
    }

    /// Where it was last put, or the end of the move that it is making.
    pub fn position(self) -> Vec2 {
        self.read(|entry| entry.position).unwrap_or_default()
    }

    /// Sets its size factor.
    pub fn scaled(self, factor: f32) -> Self {
        self.style("scale", factor)
    }

    /// Sets its rotation, clockwise.
    pub fn turned(self, degrees: f32) -> Self {
        self.style("rotate", (degrees, "deg"))
    }

    /// Sets its width and height in stage units.
    pub fn sized(self, size: impl Point) -> Self {
        let size = size.vec2();
        self.style("width", (size.x, "px")).style("height", (size.y, "px"))
    }

    /// Flips a sprite's picture left to right, or back.
    pub fn mirrored(self, mirrored: bool) -> Self {
        self.toggle("mirrored", mirrored)
    }

    /// Sets a CSS property or variable, ending any transition on it.
    pub fn style(self, property: &'static str, value: impl Value) -> Self {
        self.set_style(property, value.css())
    }

    fn set_style(self, property: &'static str, value: String) -> Self {
        self.change(|entry| entry.aim(property, value, None))
    }

    /// Adds one class.
    pub fn class(self, class: &str) -> Self {
        self.toggle(class, true)
    }

    /// Adds or removes one class.
    pub fn toggle(self, class: &str, on: bool) -> Self {
        self.touch(&|element| drop(element.class_list().toggle_with_force(class, on)))
    }

    /// Adds a class afresh, so that its keyframe animation plays again from the start.
    pub fn replay(self, class: &'static str) -> Self {
        self.toggle(class, false).change(|entry| entry.replays.push(class))
    }

    /// Sets an attribute.
    pub fn attr(self, name: &str, value: impl Value) -> Self {
        let value = value.css();
        self.touch(&|element| dom::set(element, name, &value))
    }

    /// Removes an attribute.
    pub fn unset(self, name: &str) -> Self {
        self.touch(&|element| dom::unset(element, name))
    }

    /// Replaces all that is in it with text, which is never read as markup.
    pub fn write(self, text: impl Value) -> Self {
        let text = text.css();
        self.clear().touch(&|element| element.set_text_content(Some(&text)))
    }

    /// Gives a node made by [`Parent::path`](super::Parent::path) another outline.
    pub fn reshape(self, path: Path) -> Self {
        let outline = path.css();
        self.touch(&|element| {
            for path in dom::find_all(element, "path") {
                dom::set(&path, "d", &outline);
            }
        })
    }

    /// Says what it is to a screen reader.
    pub fn label(self, label: impl Value) -> Self {
        self.attr("aria-label", label)
    }

    /// Makes it a button with a label, which a pointer, the keys or a gamepad can pick. Its box is
    /// the target. Replays know pickable nodes by the order in which they were made so.
    pub fn pickable(self, label: impl Value) -> Self {
        self.label(label).attr("role", "button").enlist()
    }

    /// Like [`pickable`](Self::pickable), for a `<button>` that already has its words.
    pub fn enlist(self) -> Self {
        let piece = self.stage.pieces.replace(self.stage.pieces.get() + 1);
        self.read(|entry| entry.piece = Some(piece));
        self.attr("data-pick", u32::from(piece)).attr("tabindex", "0")
    }

    /// Stops a pickable node from being picked, even by a press that is already buffered.
    pub fn retire(self) -> Self {
        self.read(|entry| entry.retired = true);
        self.attr("aria-disabled", "true")
    }

    /// Scrolls the page that it is on to have it in the middle.
    pub fn scroll_into_view(self) -> Self {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Center);
        self.touch(&|element| element.scroll_into_view_with_scroll_into_view_options(&options))
    }

    /// Removes all that is in it.
    pub fn clear(self) -> Self {
        let children = self.read(|entry| std::mem::take(&mut entry.children));
        self.stage.screen.graph().forget(children.unwrap_or_default());
        self.touch(&|element| element.set_text_content(None))
    }

    /// Removes it and all that is in it, before the stage ends.
    pub fn remove(self) {
        self.stage.screen.graph().remove(self.key);
    }

    /// Its number in the input log, while it can be picked.
    pub(crate) fn piece(self) -> Option<u16> {
        self.read(|entry| entry.piece.filter(|_| !entry.retired)).flatten()
    }

    pub(crate) fn element(self) -> Option<Element> {
        self.read(|entry| entry.element.clone())
    }

    pub(super) fn head_for(self, point: Vec2) -> Vec2 {
        self.read(|entry| (entry.position, entry.glide) = (point, None));
        point
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Entry)) -> Self {
        self.stage.screen.graph().change(self.key, change);
        self
    }

    pub(crate) fn read<T>(self, visit: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        self.stage.screen.graph().entry(self.key, visit)
    }

    fn touch(self, visit: &dyn Fn(&Element)) -> Self {
        self.read(|entry| visit(&entry.element));
        self
    }
}
