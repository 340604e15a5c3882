//! What a game reads from and writes to the page around it.

use super::Screen;
use crate::dom;
use crate::stage::Value;
use web_sys::UrlSearchParams;

impl Screen {
    /// Sets `data-NAME` on `<html>`, for style sheets and outside checks.
    pub fn mark(&self, name: &str, value: impl Value) {
        dom::set(&dom::root(), &format!("data-{name}"), &value.css());
    }

    /// Removes `data-NAME` from `<html>`.
    pub fn unmark(&self, name: &str) {
        dom::unset(&dom::root(), &format!("data-{name}"));
    }

    /// Reads `data-NAME` from `<html>`.
    pub fn marked(&self, name: &str) -> Option<String> {
        dom::root().get_attribute(&format!("data-{name}"))
    }

    /// Whether the page is out of sight, as in a background tab.
    pub fn is_hidden(&self) -> bool {
        dom::document().hidden()
    }

    /// Whether the system is set to reduce motion.
    pub fn prefers_less_motion(&self) -> bool {
        let query = dom::window().match_media("(prefers-reduced-motion: reduce)");
        query.is_ok_and(|query| query.is_some_and(|query| query.matches()))
    }

    /// Whether the page may fill the screen. On an iPhone and in some frames it may not.
    pub fn can_go_fullscreen(&self) -> bool {
        dom::document().fullscreen_enabled()
    }

    /// Fills the screen, or stops. Browsers allow it only just after a press.
    pub fn toggle_fullscreen(&self) {
        match dom::document().fullscreen_element() {
            Some(_) => dom::document().exit_fullscreen(),
            None => drop(dom::root().request_fullscreen()),
        }
    }

    /// The decoded names and values after the `?` of the page's address, then those after the `#`,
    /// which servers never see.
    pub fn query(&self) -> Vec<(String, String)> {
        let href = dom::window().location().href().unwrap_or_default();
        let search: String = href
            .chars()
            .skip(self.address().len())
            .map(|letter| if matches!(letter, '?' | '#') { '&' } else { letter })
            .collect();
        let Ok(query) = UrlSearchParams::new_with_str(&search) else { return Vec::new() };
        let [names, values] = [query.keys(), query.values()].map(|all| js_sys::Array::from(&all));
        let pairs = names.iter().zip(values.iter());
        pairs.filter_map(|(name, value)| name.as_string().zip(value.as_string())).collect()
    }

    /// The page's address without its query. A link for someone else begins with
    /// [`address_to_share`](Self::address_to_share).
    pub fn address(&self) -> String {
        let href = dom::window().location().href().unwrap_or_default();
        href.chars().take_while(|letter| !matches!(letter, '?' | '#')).collect()
    }

    /// Takes the query out of the address bar, so that a reload starts from the top.
    pub fn clear_query(&self) {
        self.back().set_address(&self.address());
    }
}
