//! Text that outlasts the visit.

use super::Screen;
use crate::dom;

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
}
