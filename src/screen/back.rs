//! The browser's Back button.
//!
//! While a game wants it, the page rests on a second history entry, the guard. Back lands on the
//! first, the base, and the page goes forward again. It does not push a new guard: Chrome's button
//! skips every entry of a page that pushes one with no gesture since the last Back.

use super::Screen;
use crate::dom;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use web_sys::History;

/// The states of the two entries, which outlive a reload.
const BASE: &str = "promenade base";
const GUARD: &str = "promenade guard";
/// The base's query while it is not in use. It says nothing, but browsers send no `hashchange`
/// between entries whose queries differ, so the guard's fragment may change without the base's.
const PARKED: &str = "?&";

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    /// The game has never asked, so the history is left alone.
    #[default]
    Unasked,
    Base,
    /// On the base, with the guard known to be next.
    JustBack,
    Guard,
    /// Between the two, by the page's own doing.
    Moving,
}

#[derive(Default)]
pub(crate) struct Back {
    is_wanted: Cell<bool>,
    place: Cell<Place>,
    /// The address that the player should see, on either entry.
    address: RefCell<String>,
    /// The history has been moved through since the last gesture.
    needs_gesture: Cell<bool>,
    /// The tab's count of entries when the guard was reached.
    entries: Cell<u32>,
}

impl Screen {
    /// Has the browser's Back button, and Android's, act as Escape does and give
    /// [`Signal::Back`](crate::input::Signal::Back), or lets it leave the page again. Until this is
    /// first called the history is not touched. Browsers allow it only after the player's first press.
    ///
    /// ```no_run
    /// # use promenade::prelude::*;
    /// # async fn title(_: &Screen) {}
    /// # async fn play(_: &Screen) {}
    /// # async fn scene(screen: &Screen) {
    /// screen.catch_back(false);
    /// title(screen).await;
    /// screen.catch_back(true);
    /// play(screen).await;
    /// # }
    /// ```
    pub fn catch_back(&self, is_caught: bool) {
        let back = self.back();
        back.is_wanted.set(is_caught);
        if let (Place::Unasked, Some(history)) = (back.place.get(), history()) {
            back.adopt(&history);
        }
    }
}

fn history() -> Option<History> {
    dom::window().history().ok()
}

fn href() -> String {
    dom::window().location().href().unwrap_or_default()
}

fn state(history: &History) -> Option<String> {
    history.state().ok()?.as_string()
}

impl Back {
    /// Takes the present entry as it is. After a reload it may be the guard.
    fn adopt(&self, history: &History) {
        let is_guard = state(history).as_deref() == Some(GUARD);
        self.place.set(if is_guard { Place::Guard } else { Place::Base });
        self.entries.set(history.length().unwrap_or(0));
        self.address.replace(href());
    }

    pub fn note_gesture(&self) {
        self.needs_gesture.set(false);
    }

    /// Changes the address without loading it.
    pub fn set_address(&self, address: &str) {
        if let Some(history) = history() {
            let state = history.state().unwrap_or(JsValue::NULL);
            let _ = history.replace_state_with_url(&state, "", Some(address));
            self.address.replace(href());
        }
    }

    /// Notes a move through the history, and says whether it was a Back that the game wants.
    pub fn arrive(&self) -> bool {
        let from = self.place.get();
        let Some(history) = history().filter(|_| from != Place::Unasked) else { return false };
        self.needs_gesture.set(true);
        match (from, state(&history).as_deref()) {
            (Place::Moving, Some(BASE)) => self.place.set(Place::JustBack),
            (Place::Guard, Some(BASE)) => {
                self.place.set(Place::JustBack);
                if self.is_wanted.get() {
                    return true;
                }
                // The guard could not be left in time, and must not cost the player a press.
                let _ = history.back();
            }
            _ => self.adopt(&history),
        }
        false
    }

    /// Moves to the entry that the game wants, once it has answered whatever happened.
    pub fn follow(&self, screen: &Screen) {
        let go = |step| {
            if history().is_some_and(|history| history.go_with_delta(step).is_ok()) {
                self.place.set(Place::Moving);
            }
        };
        match (self.place.get(), self.is_wanted.get()) {
            (Place::JustBack, true) => go(1),
            (Place::JustBack, false) => {
                self.place.set(Place::Base);
                self.set_address(&self.address.take());
            }
            (Place::Base, true) if !self.needs_gesture.get() => self.push_guard(screen),
            (Place::Guard, false) if !self.has_host_moved() => go(-1),
            _ => {}
        }
    }

    fn push_guard(&self, screen: &Screen) {
        // Whether it works or not, there is no use in trying again before the next gesture.
        self.needs_gesture.set(true);
        let Some(history) = history().filter(|_| dom::has_been_pressed()) else { return };
        let (address, parked) = (href(), screen.address() + PARKED);
        let _ = history.replace_state_with_url(&BASE.into(), "", Some(&parked));
        match history.push_state_with_url(&GUARD.into(), "", Some(&address)) {
            Ok(()) => self.adopt(&history),
            Err(_) => self.set_address(&address),
        }
    }

    /// A frame shares its history with the page around it, whose own steps must not be undone.
    fn has_host_moved(&self) -> bool {
        let window = dom::window();
        window.parent().is_ok_and(|parent| parent.as_ref() != Some(&window))
            && history().and_then(|history| history.length().ok()) != Some(self.entries.get())
    }
}
