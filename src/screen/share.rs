//! Handing text to the player's other apps. Browsers allow it only just after a press.

use super::Screen;
use crate::dom;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// How [`Screen::share_text`] ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shared {
    /// An app took it.
    Sent,
    /// The player closed the sheet.
    Cancelled,
    /// The browser would not, or cannot.
    Refused,
}

fn navigator_has(member: &str) -> bool {
    let member = js_sys::Reflect::get(&dom::window().navigator(), &member.into());
    member.is_ok_and(|member| member.is_truthy())
}

impl Screen {
    /// Whether there is a clipboard. A page served over plain HTTP has none.
    pub fn can_copy(&self) -> bool {
        navigator_has("clipboard")
    }

    /// Puts text on the clipboard when first polled, and resolves with whether the browser let it.
    pub async fn copy_text(&self, text: &str) -> bool {
        let clipboard = dom::window().navigator().clipboard();
        self.can_copy() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
    }

    /// Whether the system has a share sheet.
    pub fn can_share(&self) -> bool {
        navigator_has("share")
    }

    /// Opens the share sheet when first polled, and resolves when it closes.
    pub async fn share_text(&self, text: &str) -> Shared {
        if !self.can_share() {
            return Shared::Refused;
        }
        let data = web_sys::ShareData::new();
        data.set_text(text);
        let name = |error: JsValue| error.unchecked_into::<js_sys::Error>().name();
        match JsFuture::from(dom::window().navigator().share_with_data(&data)).await.map_err(name) {
            Ok(_) => Shared::Sent,
            Err(name) if name == "AbortError" => Shared::Cancelled,
            Err(_) => Shared::Refused,
        }
    }
}
