//! Handing text to the player's other apps. Browsers allow it only just after a press.

use super::Screen;
use crate::dom;
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, HtmlDocument};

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

/// The older way to copy, which needs neither HTTPS nor a frame's permission. Filling in the event
/// leaves the focus and the selection as they are.
fn copy_by_command(text: &str) -> bool {
    let document: HtmlDocument = dom::document().unchecked_into();
    let (text, is_filled) = (text.to_owned(), Rc::new(Cell::new(false)));
    let (filled, options) = (is_filled.clone(), EventListenerOptions::enable_prevent_default());
    let _listener = EventListener::new_with_options(&document, "copy", options, move |event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        filled.set(data.is_some_and(|data| data.set_data("text/plain", &text).is_ok()));
        event.prevent_default();
    });
    document.exec_command("copy").unwrap_or(false) && is_filled.get()
}

impl Screen {
    /// The address on which to build a link for someone else: the `content` of the page's
    /// `<meta name="address-to-share">`, or else [`address`](Self::address). On a game portal the
    /// page's own address is that of one upload, and dies with it.
    pub fn address_to_share(&self) -> String {
        let meta = dom::find(&dom::root(), "meta[name=address-to-share]");
        meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_else(|| self.address())
    }

    /// Whether the browser has any way to copy.
    pub fn can_copy(&self) -> bool {
        navigator_has("clipboard")
            || dom::document().unchecked_into::<HtmlDocument>().query_command_supported("copy")
    }

    /// Puts text on the clipboard when first polled, and resolves with whether the browser let it.
    pub async fn copy_text(&self, text: &str) -> bool {
        let write = || JsFuture::from(dom::window().navigator().clipboard().write_text(text));
        (navigator_has("clipboard") && write().await.is_ok()) || copy_by_command(text)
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
