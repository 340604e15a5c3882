//! Menus written in HTML, whose buttons are known by their `data-action`.

use super::{Button, Controls, Event, Input, Signal};
use crate::{Stage, dom, race};

impl Stage {
    /// Makes every element that has a `data-action` and no `data-signal` pickable, and listens with
    /// [`Controls::Menu`]. One made by [`Parent::button`](crate::stage::Parent::button), before or
    /// after, needs only the attribute.
    ///
    /// ```no_run
    /// use promenade::prelude::*;
    ///
    /// async fn wants_more(stage: &Stage) -> bool {
    ///     stage.markup(r#"<button data-action="more">More</button>"#);
    ///     stage.menu().action().await == "more"
    /// }
    /// ```
    pub fn menu(&self) -> Input {
        for button in dom::find_all(&self.element(), "[data-action]:not([data-signal], .node)") {
            dom::set(&button, "data-pick", &self.next_piece().to_string());
            dom::set(&button, "tabindex", "0");
        }
        self.listen(Controls::Menu)
    }
}

impl Input {
    /// Resolves with the `data-action` of the next piece picked that has one, or with `back` on
    /// Escape or the second button. It sees what comes after it is first polled.
    pub async fn action(&self) -> String {
        let mut events = self.events();
        let picked = events.find(|event| match event {
            Event::Pick(piece, _) => {
                dom::find(&self.listener.layer, &format!("[data-pick='{piece}']"))?
                    .get_attribute("data-action")
                    .map(Some)
            }
            Event::Down(Button::B) => Some(None),
            _ => None,
        });
        let escape = self.screen.signal(&[Signal::Pause]);
        match race(picked, escape).await {
            futures::future::Either::Left(Some(action)) => action,
            _ => "back".to_owned(),
        }
    }
}
