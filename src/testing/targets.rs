//! The check that a press on a piece's drawing picks that piece.

use crate::input::piece_at;
use crate::math::{Vec2, vec2};
use crate::{Rng, Stage, dom};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The places tried in one look, shared between the pieces.
const PLACES: usize = 1_000;
/// The bounds of a shape leave out its outline, so they are widened by this many CSS pixels.
const OUTLINE_PX: f32 = 6.0;

/// While this is on the page, the browser's hit test finds the top thing that any piece draws,
/// whatever the library's and the game's own rules let a pointer reach.
const ONLY_DRAWINGS: &str = "
    * { pointer-events: none !important }
    [data-pick] svg *, [data-inked], [data-pick]::before, [data-pick]::after {
        pointer-events: visiblePainted !important
    }";

/// Presses on drawn places, and those of them that went astray.
#[derive(Default)]
pub(super) struct Presses {
    pub tried: usize,
    pub astray: Vec<String>,
    /// The bounds of the pieces at the last look.
    layout: Vec<[Vec2; 2]>,
}

impl Presses {
    /// Tries places all over a stage's pieces, unless they are as they were at the last look.
    pub fn look(&mut self, stage: &Stage, rng: &mut Rng) {
        stage.screen.graph().flush();
        let layer = stage.element();
        let pieces = dom::find_all(&layer, "[data-pick]");
        let layout: Vec<_> = pieces.iter().map(corners).collect();
        if std::mem::replace(&mut self.layout, layout) == self.layout {
            return;
        }
        let mut places = Vec::new();
        for [least, most] in pieces.iter().map(drawn_corners) {
            // A pointer's place is read in whole pixels.
            let place = |_| vec2(rng.float(least.x..most.x), rng.float(least.y..most.y)).round();
            places.extend((0..PLACES / pieces.len()).map(place));
        }
        for (place, drawn) in drawn_at(&layer, places) {
            self.tried += 1;
            let picked = piece_at(place);
            if picked.as_ref() != Some(&drawn) {
                let (drawn, picked) =
                    (name(&drawn), picked.as_ref().map_or("nothing".into(), name));
                self.astray.push(format!("a press on {drawn} at {place} px picks {picked}"));
            }
        }
    }
}

/// Those of some places at which a piece is drawn, each with the piece that is on top.
fn drawn_at(layer: &Element, places: Vec<Vec2>) -> Vec<(Vec2, Element)> {
    let mut inked = dom::find_all(layer, "[data-pick], [data-pick] :not(svg, svg *)");
    inked.retain(is_inked);
    inked.iter().for_each(|element| dom::flag(element, "data-inked", true));
    let sheet = dom::create("style", "", layer);
    sheet.set_text_content(Some(ONLY_DRAWINGS));
    let on_top = |place: Vec2| {
        // Unlike `element_from_point`, this passes over the blank that a line of text has around it.
        let top: Element =
            dom::document().elements_from_point(place.x, place.y).get(0).dyn_into().ok()?;
        Some((place, top.closest("[data-pick]").ok()??))
    };
    let drawn = places.into_iter().filter_map(on_top).collect();
    sheet.remove();
    inked.iter().for_each(|element| dom::flag(element, "data-inked", false));
    drawn
}

/// Whether an HTML element shows anything of its own.
fn is_inked(element: &Element) -> bool {
    let blank = [
        ("background-color", "rgba(0, 0, 0, 0)"),
        ("background-image", "none"),
        ("border-style", "none"),
    ];
    (element.child_element_count() == 0 && element.has_child_nodes())
        || blank.iter().any(|(property, value)| dom::computed(element, property) != *value)
}

fn corners(element: &Element) -> [Vec2; 2] {
    let bounds = dom::bounds(element);
    [bounds.corner(), bounds.corner() + bounds.size]
}

/// The bounds of a piece and of all that is drawn in it, which may reach beyond its box.
fn drawn_corners(piece: &Element) -> [Vec2; 2] {
    let parts = dom::find_all(piece, "*");
    let shown = parts.iter().map(corners).filter(|[least, most]| least != most);
    let [least, most] = shown.fold(corners(piece), |[a, b], [c, d]| [a.min(c), b.max(d)]);
    [least - OUTLINE_PX, most + OUTLINE_PX]
}

fn name(piece: &Element) -> String {
    let read = |attribute| piece.get_attribute(attribute).unwrap_or_default();
    format!("piece {} ({})", read("data-pick"), read("aria-label"))
}
