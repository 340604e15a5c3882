//! A panel for authors, laid over the game.

use super::Census;
use crate::{Screen, dom};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use std::fmt::Write;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

const REFRESH_MS: u32 = 150;
const TICK_MS: u64 = 17;
const MOST_WAITS_SHOWN: usize = 8;
const NUMBERS: [&str; 3] = ["seed", "level", "speed"];

/// Jumps to a scene, holds and steps the clock, and shows what is awaited and what is alive. It is in
/// the page until it is dropped.
///
/// Go opens `?PLACE&seed=…&level=…&speed=…&workbench=open`, with `&bot=exact` if Bot is ticked.
/// Acting on those is the game's part.
///
/// ```no_run
/// # use promenade::{prelude::*, testing::Workbench};
/// # async fn main_scene(screen: &Screen) {
/// let _workbench = Workbench::install(screen, &["scene=title".to_owned(), "game=cats".to_owned()]);
/// # }
/// ```
pub struct Workbench {
    panel: Element,
    _clicks: EventListener,
    _refresh: Interval,
}

impl Workbench {
    /// Adds the panel. `places` are the queries that it offers to jump to.
    pub fn install(screen: &Screen, places: &[String]) -> Self {
        let panel = dom::create("details", "", screen.body());
        dom::set(&panel, "id", "workbench");
        // The game ignores a press on anything that gives a signal.
        dom::set(&panel, "data-signal", "workbench");
        panel.set_inner_html(include_str!("workbench.html"));
        let query = screen.query();
        let given = |name: &str| {
            query.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
        };
        for place in places {
            let option = dom::create("option", "", &field(&panel, "place"));
            option.set_text_content(Some(place));
            let is_here = |pair: &str| {
                pair.split_once('=').is_some_and(|(name, value)| given(name) == Some(value))
            };
            dom::flag(&option, "selected", place.split('&').all(is_here));
        }
        for name in NUMBERS {
            given(name).into_iter().for_each(|value| field(&panel, name).set_value(value));
        }
        field(&panel, "bot").set_checked(given("bot").is_some());
        dom::flag(&panel, "open", given("workbench") == Some("open"));

        let (owner, pressed) = (screen.clone(), panel.clone());
        let _clicks = EventListener::new(&panel, "click", move |event| {
            if let Some(button) = dom::target(event, "button") {
                // Or the game's next Space would press it again.
                let _ = dom::html(&button).blur();
                press(&owner, &pressed, &button.get_attribute("value").unwrap_or_default());
            }
        });
        let (owner, shown) = (screen.clone(), panel.clone());
        let _refresh = Interval::new(REFRESH_MS, move || {
            if let Some(readout) = dom::find(&shown, "[open] pre") {
                readout.set_text_content(Some(&report(&owner)));
            }
        });
        Self { panel, _clicks, _refresh }
    }

    /// Rewrites the address to this query, with the speed, the bot and the panel as they are, so that
    /// a reload comes back here.
    pub fn pin(&self, query: &str) {
        let address = format!(
            "?{query}&speed={}{}",
            field(&self.panel, "speed").value(),
            switches(&self.panel)
        );
        if let Ok(history) = dom::window().history() {
            let state = history.state().unwrap_or_default();
            let _ = history.replace_state_with_url(&state, "", Some(&address));
        }
    }
}

impl Drop for Workbench {
    fn drop(&mut self) {
        self.panel.remove();
    }
}

/// A `<select>` has the members that are used through this.
fn field(panel: &Element, name: &str) -> HtmlInputElement {
    dom::find(panel, &format!("[name={name}]")).expect("the panel has the field").unchecked_into()
}

fn switches(panel: &Element) -> String {
    let bot = if field(panel, "bot").checked() { "&bot=exact" } else { "" };
    format!("{bot}&workbench={}", if panel.has_attribute("open") { "open" } else { "shut" })
}

fn press(screen: &Screen, panel: &Element, button: &str) {
    let clock = screen.clock();
    match button {
        "pause" => clock.stop_at(Some(clock.now())),
        "tick" => clock.stop_at(Some(clock.now() + TICK_MS)),
        "wait" => clock.stop_at(clock.next_deadline().or(Some(clock.now()))),
        "run" => clock.stop_at(None),
        _ => {
            let numbers =
                NUMBERS.map(|name| format!("&{name}={}", field(panel, name).value())).concat();
            let _ = dom::window()
                .location()
                .set_search(&(field(panel, "place").value() + &numbers + &switches(panel)));
        }
    }
    screen.nudge();
}

fn report(screen: &Screen) -> String {
    let (clock, Census { nodes, timers, listeners, sounds, .. }) =
        (screen.clock(), Census::of(screen));
    let mut text = format!("{} ms{}\n", clock.now(), if clock.is_still() { ", held" } else { "" });
    if let Some(live) = &*screen.live().borrow() {
        let _ = writeln!(
            text,
            "{} at level {}, round seed {}",
            live.ticket.game, live.ticket.level, live.ticket.seed
        );
    }
    let _ = writeln!(
        text,
        "{nodes} nodes, {timers} timers, {listeners} inputs, {sounds} sounds\nWaiting for:"
    );
    if let Some(listener) = screen.hub().listeners().last() {
        let _ = writeln!(text, "  input: {}", listener.controls.name());
    }
    for (deadline, place) in clock.waits().into_iter().take(MOST_WAITS_SHOWN) {
        let _ =
            writeln!(text, "  {} ms: {}:{}", deadline - clock.now(), place.file(), place.line());
    }
    text
}
