//! What happens on a panic. It kills the task and runs no destructors, so the hook tidies up.

use super::Screen;
use crate::dom;
use crate::round::{Live, Recording};
use std::cell::RefCell;

/// What is known about a panic.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(screen: &Screen) {
/// screen.on_panic(|screen, crash| screen.fill("#error", None, &crash.message));
/// # }
/// ```
pub struct Crash {
    /// The panic's message and place.
    pub message: String,
    /// The round that was being played, with its inputs so far.
    pub round: Option<Recording>,
}

type Report = fn(&Screen, Crash);

thread_local! {
    /// A panic hook must be `Send`, so it cannot hold the screen itself.
    static WATCHED: RefCell<Option<(Screen, Report)>> = const { RefCell::new(None) };
}

impl Screen {
    /// On a panic, stops all sound and input, logs the message, and calls `report`. Stages may be in
    /// any state by then, so `report` should use only [`mark`](Self::mark) and [`fill`](Self::fill).
    pub fn on_panic(&self, report: Report) {
        WATCHED.set(Some((self.clone(), report)));
        std::panic::set_hook(Box::new(|panic| {
            let message = panic.to_string();
            web_sys::console::error_1(&message.as_str().into());
            if let Some((screen, report)) = WATCHED.take() {
                screen.0.mixer.close();
                screen.0.wake_lock.release();
                screen.hub().unplug();
                let round = screen.live().take().as_ref().map(Live::recording);
                report(&screen, Crash { message, round });
            }
        }));
    }

    /// Sets an attribute of the page's first element that matches, or its text if `attribute` is
    /// `None`, with no stage involved.
    pub fn fill(&self, selector: &str, attribute: Option<&str>, value: &str) {
        match (dom::find(&dom::root(), selector), attribute) {
            (Some(element), Some(name)) => dom::set(&element, name, value),
            (Some(element), None) => element.set_text_content(Some(value)),
            (None, _) => {}
        }
    }
}
