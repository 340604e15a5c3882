//! Bots, and the checks that every minigame must pass. Only with the `bots` feature.
//!
//! A bot is an async function that is given a [`Hand`]. It looks at the stage, thinks for a human
//! time, and acts. The same bot plays through the input queue, with a person's error, or through a
//! test's real mouse, finger, keys or gamepad.

mod census;
mod checks;
mod hand;
mod keyboard;
mod masher;
mod probe;
mod sight;
mod targets;
mod workbench;

pub use census::Census;
pub use checks::{Report, check, trial};
pub use hand::{Hand, Player};
pub use probe::Probe;
pub use sight::Seen;
pub use workbench::Workbench;

use futures::future::LocalBoxFuture;

/// A bot's async function, boxed. It starts with the game's entrance.
pub type Bot = for<'a> fn(&'a Hand<'a>) -> LocalBoxFuture<'a, ()>;
