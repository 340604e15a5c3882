use super::{Key, Path, Stage, Value, entry::Entry};
use crate::math::{Point, Vec2};
use web_sys::Element;

/// A `Copy` handle to an element that a [`Stage`] owns.
///
/// The methods here take effect at once and chain. Those that take a duration are
/// [transitions](super::Transition). All do nothing on a node that has been removed.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// let cat = stage.sprite("cat").at((200, 700)).scaled(1.5).class("asleep");
/// stage.sleep(500).await;
/// cat.toggle("asleep", false).move_to((800, 700), 600).await;
/// # }
/// ```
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
    #[inline(always)]
    pub fn at(self, point: impl Point) -> Self {
        self.put(point.vec2());
        self
    }

    /// Like [`at`](Self::at), for a node that is moved on every tick: the picture is interpolated,
    /// so it is smooth at any display rate. It is repainted as it moves, which without a GPU is cheaper
    /// than a layer inside the scaled square. `will-change` in its CSS gives it one.
    #[inline(always)]
    pub fn glide(self, point: impl Point) -> Self {
        self.step_to(point.vec2());
        self
    }

    /// Where it was last put, or the end of the move that it is making.
    pub fn position(self) -> Vec2 {
        self.read(|entry| entry.position).unwrap_or_default()
    }

    /// The size that CSS has given its box, before any scaling. It reads layout, so no rule of a
    /// round may depend on it.
    pub fn measure(self) -> Vec2 {
        let size =
            |it: web_sys::Element| Vec2::new(it.client_width() as f32, it.client_height() as f32);
        self.element().map(size).unwrap_or_default()
    }

    /// Sets its size factor.
    #[inline(always)]
    pub fn scaled(self, factor: f32) -> Self {
        self.set_scale(factor);
        self
    }

    /// Sets its rotation, clockwise.
    #[inline(always)]
    pub fn turned(self, degrees: f32) -> Self {
        self.set_angle(degrees);
        self
    }

    /// Sets its width and height in stage units.
    #[inline(always)]
    pub fn sized(self, size: impl Point) -> Self {
        self.set_size(size.vec2());
        self
    }

    /// Flips a sprite's picture left to right, or back.
    #[inline(always)]
    pub fn mirrored(self, mirrored: bool) -> Self {
        self.toggle("mirrored", mirrored)
    }

    /// Sets a CSS property or variable, ending any transition on it.
    #[inline(always)]
    pub fn style(self, property: &'static str, value: impl Value) -> Self {
        self.set_style(property, value);
        self
    }

    /// Adds one class.
    #[inline(always)]
    pub fn class(self, class: &str) -> Self {
        self.toggle(class, true)
    }

    /// Adds or removes one class.
    #[inline(always)]
    pub fn toggle(self, class: &str, on: bool) -> Self {
        self.set_class(class, on);
        self
    }

    /// Adds a class afresh, so that its keyframe animation plays again from the start.
    #[inline(always)]
    pub fn replay(self, class: &'static str) -> Self {
        self.restart(class);
        self
    }

    /// Sets an attribute.
    #[inline(always)]
    pub fn attr(self, name: &str, value: impl Value) -> Self {
        self.set_attribute(name, value);
        self
    }

    /// Removes an attribute.
    #[inline(always)]
    pub fn unset(self, name: &str) -> Self {
        self.remove_attribute(name);
        self
    }

    /// Replaces all that is in it with text, which is never read as markup.
    #[inline(always)]
    pub fn write(self, text: impl Value) -> Self {
        self.set_text(text);
        self
    }

    /// Gives a node made by [`Parent::path`](super::Parent::path) another outline.
    #[inline(always)]
    pub fn reshape(self, path: Path) -> Self {
        self.set_outline(path);
        self
    }

    /// What has been typed into it, if it is an `<input>` or a `<textarea>`.
    pub fn typed(self) -> String {
        let field =
            self.element().map(wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlInputElement>);
        field.map(|field| field.value()).unwrap_or_default()
    }

    /// Says what it is to a screen reader.
    #[inline(always)]
    pub fn label(self, label: impl Value) -> Self {
        self.set_label(label);
        self
    }

    /// Makes it a button with a label, which a pointer, the keys or a gamepad can pick. Its drawing
    /// is the target, and so is its box wherever no other piece is drawn. Replays know pickable nodes
    /// by the order in which they were made so.
    #[inline(always)]
    pub fn pickable(self, label: impl Value) -> Self {
        self.make_button(label);
        self
    }

    /// Like [`pickable`](Self::pickable), for a `<button>` that already has its words.
    #[inline(always)]
    pub fn enlist(self) -> Self {
        self.number();
        self
    }

    /// Stops a pickable node from being picked, even by a press that is already buffered.
    #[inline(always)]
    pub fn retire(self) -> Self {
        self.disable();
        self
    }

    /// Scrolls the page that it is on to have it in the middle.
    #[inline(always)]
    pub fn scroll_into_view(self) -> Self {
        self.scroll_to();
        self
    }

    /// Removes all that is in it.
    #[inline(always)]
    pub fn clear(self) -> Self {
        self.empty();
        self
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

    pub(super) fn change(self, change: impl FnOnce(&mut Entry)) {
        self.stage.screen.graph().change(self.key, change);
    }

    pub(crate) fn read<T>(self, visit: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        self.stage.screen.graph().entry(self.key, visit)
    }
}
