use crate::{Screen, dom};

/// What the player plays with.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::input::Device;
/// # async fn scene(stage: &Stage) {
/// stage.text("hint", if stage.screen().device() == Device::Touch { "Tap" } else { "Click" });
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Device {
    /// A mouse or a trackpad.
    Mouse,
    /// A finger or a pen.
    Touch,
    /// The keyboard.
    Keys,
    /// A gamepad.
    Pad,
}

impl Device {
    /// Its value in `data-device`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::Touch => "touch",
            Self::Keys => "keys",
            Self::Pad => "pad",
        }
    }

    /// Whether it has directions and buttons, and cannot point.
    pub fn has_buttons(self) -> bool {
        matches!(self, Self::Keys | Self::Pad)
    }
}

impl Screen {
    /// The device that was used last, or before any has been, the one that points.
    pub fn device(&self) -> Device {
        self.hub().device.get().unwrap_or_else(|| {
            let coarse = dom::window().match_media("(pointer: coarse)").ok().flatten();
            if coarse.is_some_and(|query| query.matches()) { Device::Touch } else { Device::Mouse }
        })
    }
}
