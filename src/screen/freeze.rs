//! Holding the browser's animations still while the game clock is.

use crate::dom;
use wasm_bindgen::JsCast;
use web_sys::{Animation, KeyframeEffect};

#[derive(Default)]
pub(super) struct Freezer {
    /// `None` while the picture moves.
    frozen: Option<Vec<Animation>>,
}

impl Freezer {
    /// Follows the clock. `changed` says that new animations may have begun.
    pub fn follow(&mut self, still: bool, changed: bool) {
        if !still {
            for animation in self.frozen.take().unwrap_or_default() {
                animation.set_playback_rate(1.0);
            }
        } else if changed || self.frozen.is_none() {
            let frozen = self.frozen.get_or_insert_default();
            for animation in dom::document().get_animations().iter() {
                let animation: Animation = animation.unchecked_into();
                // A rate of zero, because `play()` would rewind one that had just finished.
                if animation.playback_rate() != 0.0 && !is_on_overlay(&animation) {
                    animation.set_playback_rate(0.0);
                    frozen.push(animation);
                }
            }
        }
    }
}

fn is_on_overlay(animation: &Animation) -> bool {
    let target = || animation.effect()?.unchecked_into::<KeyframeEffect>().target();
    let overlay =
        || target()?.unchecked_into::<web_sys::Element>().closest("[data-overlay]").ok()?;
    overlay().is_some()
}
