//! Raw browser calls that several modules share.

use crate::math::{Vec2, vec2};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CssStyleDeclaration, Document, Element, HtmlElement, Window};

/// On an element inside which the browser reports boxes without its `zoom`: that zoom.
pub const UNREPORTED_ZOOM: &str = "data-unreported-zoom";

/// A box in the viewport, in CSS pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Bounds {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Bounds {
    /// The top left one.
    pub fn corner(self) -> Vec2 {
        self.centre - self.size / 2.0
    }

    pub fn is_within(self, margin: f32, place: Vec2) -> bool {
        (place - self.centre).abs().cmplt(self.size / 2.0 + margin).all()
    }
}

pub fn bounds(element: &Element) -> Bounds {
    let zoomed = element.closest(&format!("[{UNREPORTED_ZOOM}]")).ok().flatten();
    let zoom = zoomed.and_then(|zoomed| zoomed.get_attribute(UNREPORTED_ZOOM));
    let zoom = zoom.map_or(1.0, |zoom| js_sys::parse_float(&zoom) as f32);
    let rect = element.get_bounding_client_rect();
    let size = vec2(rect.width() as f32, rect.height() as f32) * zoom;
    Bounds { centre: vec2(rect.x() as f32, rect.y() as f32) * zoom + size / 2.0, size }
}

/// A property that not every browser has.
pub fn member(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(|it| !it.is_undefined() && !it.is_null())
}

/// Calls a method that not every browser has.
pub fn call(object: &JsValue, name: &str, argument: &JsValue) -> Option<JsValue> {
    member(object, name)?.unchecked_into::<js_sys::Function>().call1(object, argument).ok()
}

/// Whether the page has had a gesture. A browser that cannot say is taken to have.
pub fn has_been_pressed() -> bool {
    member(&window().navigator(), "userActivation")
        .is_none_or(|it| it.unchecked_into::<web_sys::UserActivation>().has_been_active())
}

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

/// The value of a property once every style sheet has had its say.
pub fn computed(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).unwrap_throw();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}

pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_throw()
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

/// Scrolls the boxes around an element, so that it is in the middle of each or only just inside.
/// The browser's own `scrollIntoView` and `focus` would also scroll a page that embeds the game.
pub fn reveal(element: &Element, centred: bool) {
    /// Clears the bar at the foot of a phone.
    const MARGIN: f64 = 40.0;
    let mut around = element.parent_element();
    while let Some(scroller) = around.filter(|scroller| !scroller.has_attribute("data-stage")) {
        let (inner, outer) =
            (element.get_bounding_client_rect(), scroller.get_bounding_client_rect());
        let (above, below) =
            (inner.y() - outer.y(), inner.y() + inner.height() - outer.y() - outer.height());
        let by = if centred {
            (above + below) / 2.0
        } else {
            (below + MARGIN).max(0.0).min(above - MARGIN)
        };
        scroller.scroll_by_with_x_and_y(0.0, by);
        around = scroller.parent_element();
    }
}

pub fn focus(element: &Element) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = html(element).focus_with_options(&options);
    // A game's square does not scroll, though a box in it may hide what overflows.
    if element.closest(".square").is_ok_and(|square| square.is_none()) {
        reveal(element, false);
    }
}
