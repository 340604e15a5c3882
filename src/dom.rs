//! Raw browser calls that several modules share.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CssStyleDeclaration, Document, Element, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The `<html>` element.
pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

pub fn create(tag: &str, class: &str, parent: &Element) -> Element {
    let element = document().create_element(tag).unwrap_throw();
    element.set_class_name(class);
    parent.append_child(&element).unwrap_throw();
    element
}

pub fn set(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).unwrap_throw();
}

pub fn unset(element: &Element, name: &str) {
    element.remove_attribute(name).unwrap_throw();
}

/// Adds or removes an attribute that has no value.
pub fn flag(element: &Element, name: &str, on: bool) {
    element.toggle_attribute_with_force(name, on).unwrap_throw();
}

/// SVG elements share the members of `HtmlElement` that are used through this.
pub fn html(element: &Element) -> &HtmlElement {
    element.unchecked_ref()
}

pub fn style(element: &Element) -> CssStyleDeclaration {
    html(element).style()
}

pub fn write_style(element: &Element, property: &str, value: &str) {
    style(element).set_property(property, value).unwrap_throw();
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).unwrap_throw()
}

pub fn find_all(within: &Element, selector: &str) -> Vec<Element> {
    let list = within.query_selector_all(selector).unwrap_throw();
    (0..list.length()).filter_map(|index| list.item(index)).map(JsCast::unchecked_into).collect()
}

/// The nearest element at or above the event's target that matches.
pub fn target(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
