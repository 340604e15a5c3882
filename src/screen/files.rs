//! Text that leaves or enters the page: downloads and chosen files.

use super::Screen;
use crate::dom;
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, HtmlInputElement, Url};

/// Why [`Screen::open_file`] gave no text.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Unopened {
    /// The player chose nothing.
    Cancelled,
    /// The file is over the limit, and was not read.
    TooLarge,
    /// The browser could not read it.
    Unreadable,
}

/// An unseen element that is in the page until this is dropped.
struct Unseen(Element);

impl Unseen {
    fn new(screen: &Screen, tag: &str) -> Self {
        let element = dom::create(tag, "", screen.body());
        dom::flag(&element, "hidden", true);
        Self(element)
    }
}

impl Drop for Unseen {
    fn drop(&mut self) {
        self.0.remove();
    }
}

/// Browsers allow these only just after a press.
impl Screen {
    /// Offers some text as a file with this name.
    pub fn download(&self, name: &str, text: &str) {
        /// Safari reads the blob some time after the click.
        const KEEP_MS: i32 = 60_000;
        let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
        let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
        let link = Unseen::new(self, "a");
        dom::set(&link.0, "href", &url);
        dom::set(&link.0, "download", name);
        dom::html(&link.0).click();
        let release = Closure::<dyn Fn()>::new(move || drop(Url::revoke_object_url(&url)));
        let _ = dom::window().set_timeout_with_callback_and_timeout_and_arguments_0(
            release.into_js_value().unchecked_ref(),
            KEEP_MS,
        );
    }

    /// Shows the file chooser when first polled, and resolves with the chosen file as text.
    /// Dropping it ignores the choice. Older browsers never report a cancel, so race it with
    /// whatever else the player can do.
    pub async fn open_file(&self, most_bytes: u32) -> Result<String, Unopened> {
        let chooser = Unseen::new(self, "input");
        dom::set(&chooser.0, "type", "file");
        let (tell, closed) = async_channel::unbounded();
        let _listeners = ["change", "cancel"].map(|kind| {
            let tell = tell.clone();
            EventListener::new(&chooser.0, kind, move |_| tell.try_send(()).unwrap_or_default())
        });
        dom::html(&chooser.0).click();
        let _ = closed.recv().await;

        let files = chooser.0.unchecked_ref::<HtmlInputElement>().files();
        let file = files.and_then(|files| files.get(0)).ok_or(Unopened::Cancelled)?;
        if file.size() > f64::from(most_bytes) {
            return Err(Unopened::TooLarge);
        }
        let text = JsFuture::from(file.text()).await;
        text.ok().and_then(|text| text.as_string()).ok_or(Unopened::Unreadable)
    }
}
