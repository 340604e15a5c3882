use crate::{Screen, dom};

/// How much is alive on a screen, to compare before and after a scene.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::testing::Census;
/// # async fn scene(screen: &Screen) {
/// let before = Census::of(screen);
/// screen.square("brief").group("ball").pop_in(200).await;
/// assert_eq!(Census::of(screen), before);
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Census {
    /// Elements in the document.
    pub elements: usize,
    /// Nodes in the scene graph.
    pub nodes: usize,
    /// Timers on both clocks.
    pub timers: usize,
    /// Scenes listening for input.
    pub listeners: usize,
    /// Stages that can be heard.
    pub sounds: usize,
}

impl Census {
    /// Counts now.
    pub fn of(screen: &Screen) -> Self {
        Self {
            elements: dom::find_all(&dom::root(), "*").len(),
            nodes: screen.graph().entries.borrow().len(),
            timers: screen.clock().timers() + screen.real_clock().timers(),
            listeners: screen.hub().listeners().len(),
            sounds: screen.audio().0.faders.get(),
        }
    }
}
