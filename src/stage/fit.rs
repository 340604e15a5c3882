//! Fitting squares to their fields.
//!
//! WebKit paints a layer at its laid-out size whatever its `scale`, which on a phone is many times
//! the pixels that are seen. `zoom` shrinks the layout itself, but rounds borders and boxes to the
//! display's pixels. So a square is zoomed only until a unit is one such pixel, and scaled from there.
//! Other engines paint at the size that is seen, and Firefox draws zoomed SVG wrongly, so they only scale.

use super::{SIDE, Value};
use crate::dom;
use crate::input::Inbox;
use gloo_timers::callback::Timeout;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{Element, ResizeObserver};

/// A line of small text, zoomed as on a phone to 100 × 10 pixels.
const SAMPLE: &str = "<div style='zoom: calc(1 / 3); width: 300px; font: 30px / 1 serif'>x</div>";
const SAMPLE_PX: (f32, f32) = (100.0, 10.0);

/// What this browser makes of `zoom`.
#[derive(Clone, Copy, PartialEq)]
enum Zoom {
    Standard,
    /// It works, but boxes inside are reported as if it did not, as in WebKit before late 2025.
    Unreported,
    /// It is not needed, or text does not shrink with it.
    Unused,
}

#[derive(Default)]
struct Zooming {
    support: OnceCell<Zoom>,
    has_changed: Cell<bool>,
}

pub(crate) struct Fitter {
    zoom: Rc<Zooming>,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl Fitter {
    pub fn new(inbox: Rc<Inbox>) -> Self {
        let zoom = Rc::new(Zooming::default());
        let (known, telling) = (zoom.clone(), Cell::new(None));
        // The browser calls between layout and paint, so no frame shows the old fit.
        let _on_resize = Closure::<dyn Fn()>::new(move || {
            fit_all(&known);
            // If the game ran now and made a stage, the browser would report a loop of observers.
            let inbox = inbox.clone();
            telling.set(Some(Timeout::new(0, move || inbox.note_refit())));
        });
        let observer = ResizeObserver::new(_on_resize.as_ref().unchecked_ref()).unwrap_throw();
        Self { zoom, observer, _on_resize }
    }

    /// Fits the square of a field, now and whenever the field's size changes.
    pub fn watch(&self, field: &Element) {
        fit(field, &self.zoom);
        self.observer.observe(field);
    }

    pub fn unwatch(&self, field: &Element) {
        self.observer.unobserve(field);
    }

    /// Fits every square now, for a change whose effect is needed before the next frame.
    pub fn fit_all(&self) {
        fit_all(&self.zoom);
    }

    /// Whether a square's zoom has changed since this was last asked. A transition that is running
    /// in it may be holding lengths of the old one.
    pub fn take_change(&self) -> bool {
        self.zoom.has_changed.take()
    }
}

impl Drop for Fitter {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn fit_all(zooming: &Zooming) {
    for field in dom::find_all(&dom::root(), "[data-stage] > .field") {
        fit(&field, zooming);
    }
}

fn fit(field: &Element, zooming: &Zooming) {
    let unit = field.client_width().min(field.client_height()) as f32 / SIDE;
    // A hidden stage has no room, and nothing can be measured in it.
    let Some(square) = dom::find(field, ".square").filter(|_| unit > 0.0) else { return };
    let support = *zooming.support.get_or_init(|| try_zoom(field));
    // Styles are written in thousandths.
    let pixel = (SIDE / dom::window().device_pixel_ratio() as f32).round().min(SIDE) / SIDE;
    let zoom = if support == Zoom::Unused { 1.0 } else { unit.max(pixel) };
    let written = || dom::style(&square).get_property_value("zoom").unwrap_or_default();
    let before = written();
    dom::write_style(&square, "zoom", &zoom.css());
    if !before.is_empty() && before != written() {
        zooming.has_changed.set(true);
    }
    dom::write_style(&square, "scale", &(unit / zoom).css());
    if support == Zoom::Unreported {
        dom::set(&square, dom::UNREPORTED_ZOOM, &zoom.css());
    }
}

fn try_zoom(field: &Element) -> Zoom {
    // How layers are painted cannot be asked. Every WebKit gives this vendor, on any system.
    let vendor = dom::member(&dom::window().navigator(), "vendor");
    if vendor.is_none_or(|vendor| vendor != "Apple Computer, Inc.") {
        return Zoom::Unused;
    }
    let frame = dom::create("div", "", field);
    dom::write_style(&frame, "position", "absolute");
    frame.set_inner_html(SAMPLE);
    let size = dom::bounds(&frame).size;
    let inner = dom::find(&frame, "div").map_or(size, |sample| dom::bounds(&sample).size);
    frame.remove();
    match size.abs_diff_eq(SAMPLE_PX.into(), 1.0) {
        true if inner.abs_diff_eq(size, 1.0) => Zoom::Standard,
        true => Zoom::Unreported,
        false => Zoom::Unused,
    }
}
