//! Text that outlasts the visit.

use super::Screen;
use crate::dom;
use wasm_bindgen_futures::JsFuture;

/// The browser refused: storage is switched off, or full.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(screen: &Screen) {
/// if screen.store("best", "120").is_err() {
///     screen.mark("unsaved", "");
/// }
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Refused;

fn storage() -> Result<web_sys::Storage, Refused> {
    dom::window().local_storage().ok().flatten().ok_or(Refused)
}

impl Screen {
    /// Reads a key of `localStorage`.
    pub fn stored(&self, key: &str) -> Result<Option<String>, Refused> {
        storage()?.get_item(key).map_err(|_| Refused)
    }

    /// Writes a key of `localStorage`. If it is refused, the old value is whole.
    pub fn store(&self, key: &str, value: &str) -> Result<(), Refused> {
        storage()?.set_item(key, value).map_err(|_| Refused)
    }

    /// Removes a key of `localStorage`, which works even when it is full.
    pub fn unstore(&self, key: &str) -> Result<(), Refused> {
        storage()?.remove_item(key).map_err(|_| Refused)
    }

    /// Asks the browser not to clear storage when it is short of room. It may ask the player, or say
    /// no. Only a secure page can ask.
    pub fn ask_to_persist(&self) {
        if dom::window().is_secure_context() {
            // Making the future is what keeps a refusal out of the console.
            drop(dom::window().navigator().storage().persist().map(JsFuture::from));
        }
    }

    /// Every key of `localStorage`, those of other pages at the same origin too.
    pub fn stored_keys(&self) -> Result<Vec<String>, Refused> {
        let storage = storage()?;
        let count = storage.length().map_err(|_| Refused)?;
        Ok((0..count).filter_map(|index| storage.key(index).ok().flatten()).collect())
    }
}
