//! What the chaining methods of a [`Node`] do.
//!
//! Wasm returns a pair of values through memory, at a cost in bytes for every call. So the work is
//! done here by functions that return nothing, and the public methods, inlined, only hand `self` on.

use super::{Node, Path, Value};
use crate::dom;
use crate::math::Vec2;
use web_sys::Element;

impl Node<'_> {
    pub(super) fn put(self, point: Vec2) {
        self.set_style("translate", self.head_for(point));
    }

    pub(super) fn step_to(self, point: Vec2) {
        self.change(|entry| {
            entry.glide = Some((entry.position, entry.clock.now()));
            entry.position = point;
        });
    }

    pub(super) fn set_scale(self, factor: f32) {
        self.set_style("scale", factor);
    }

    pub(super) fn set_angle(self, degrees: f32) {
        self.set_style("rotate", (degrees, "deg"));
    }

    pub(super) fn set_size(self, size: Vec2) {
        self.set_style("width", (size.x, "px"));
        self.set_style("height", (size.y, "px"));
    }

    pub(super) fn set_style(self, property: &'static str, value: impl Value) {
        self.aim(property, value.css());
    }

    fn aim(self, property: &'static str, value: String) {
        self.change(|entry| entry.aim(property, value, None));
    }

    pub(super) fn set_class(self, class: &str, on: bool) {
        self.touch(&|element| drop(element.class_list().toggle_with_force(class, on)));
    }

    pub(super) fn restart(self, class: &'static str) {
        self.set_class(class, false);
        self.change(|entry| entry.replays.push(class));
    }

    pub(super) fn set_attribute(self, name: &str, value: impl Value) {
        self.write_attribute(name, &value.css());
    }

    fn write_attribute(self, name: &str, value: &str) {
        self.touch(&|element| dom::set(element, name, value));
    }

    pub(super) fn remove_attribute(self, name: &str) {
        self.touch(&|element| dom::unset(element, name));
    }

    pub(super) fn set_text(self, text: impl Value) {
        self.write_text(&text.css());
    }

    pub(super) fn empty(self) {
        self.write_text("");
    }

    fn write_text(self, text: &str) {
        let children = self.read(|entry| std::mem::take(&mut entry.children));
        self.stage.screen.graph().forget(children.unwrap_or_default());
        self.touch(&|element| element.set_text_content(Some(text)));
    }

    pub(super) fn set_outline(self, path: Path) {
        let outline = path.css();
        self.touch(&|element| {
            for path in dom::find_all(element, "path") {
                dom::set(&path, "d", &outline);
            }
        });
    }

    pub(super) fn set_label(self, label: impl Value) {
        self.set_attribute("aria-label", label);
    }

    pub(super) fn make_button(self, label: impl Value) {
        self.set_label(label);
        self.write_attribute("role", "button");
        self.number();
    }

    pub(super) fn number(self) {
        let piece = self.stage.next_piece();
        self.read(|entry| entry.piece = Some(piece));
        self.set_attribute("data-pick", u32::from(piece));
        self.write_attribute("tabindex", "0");
    }

    pub(super) fn disable(self) {
        self.read(|entry| entry.retired = true);
        self.write_attribute("aria-disabled", "true");
    }

    pub(super) fn scroll_to(self) {
        self.touch(&|element| dom::reveal(element, true));
    }

    fn touch(self, visit: &dyn Fn(&Element)) {
        self.read(|entry| visit(&entry.element));
    }
}
