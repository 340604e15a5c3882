//! Stages that shut the player out of those under them.

use super::Stage;
use crate::{Screen, dom};
use web_sys::Element;

/// The value of `inert` on a covered stage, which tells it from one that the game made inert.
const COVERED: &str = "covered";

impl Stage {
    /// Shuts the player out of the other stages until this one is dropped, as a pause screen or a
    /// question should. They are `inert`, so Tab and screen readers pass over them, and their
    /// [`Input`](crate::input::Input)s hear nothing. Then these get back their ring, cursor or aim,
    /// and any finger or key that is down. Only [overlays](Screen::overlay) made later stay open.
    ///
    /// ```no_run
    /// # use promenade::prelude::*;
    /// # async fn scene(screen: &Screen) {
    /// let (_paused, stage) = (screen.pause(), screen.overlay("pause"));
    /// stage.cover_others();
    /// let resume = stage.button("resume", "Resume");
    /// stage.listen(Controls::Menu).click(resume).await;
    /// # }
    /// ```
    pub fn cover_others(&self) {
        self.screen.covers().borrow_mut().push(self.element());
        self.screen.lay_covers();
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.element().get_attribute("inert").as_deref() == Some(COVERED)
    }

    pub(super) fn uncover_others(&self) {
        if !self.screen.covers().borrow().is_empty() {
            let layer = self.element();
            self.screen.covers().borrow_mut().retain(|cover| *cover != layer);
            self.screen.lay_covers();
        }
    }
}

impl Screen {
    /// Puts a new stage under the cover, if there is one.
    pub(super) fn cover_newcomer(&self) {
        if !self.covers().borrow().is_empty() {
            self.lay_covers();
        }
    }

    fn lay_covers(&self) {
        let mut covered = Vec::new();
        let stages = dom::find_all(&dom::root(), "[data-stage]");
        if let Some(cover) = self.covers().borrow().last() {
            let mut is_later = false;
            for stage in &stages {
                is_later |= stage == cover;
                if stage != cover && !(is_later && stage.has_attribute("data-overlay")) {
                    covered.push(stage.clone());
                }
            }
        }
        // First, since an inert element loses the focus.
        self.hub().cover(&|layer: &Element| covered.contains(layer));
        for stage in &stages {
            match (stage.get_attribute("inert").as_deref(), covered.contains(stage)) {
                (None, true) => dom::set(stage, "inert", COVERED),
                (Some(COVERED), false) => dom::unset(stage, "inert"),
                _ => {}
            }
        }
    }
}
