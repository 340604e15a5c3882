//! What several games share. A game begins with `use crate::common::*`.

mod ask;
mod boss;
mod choice;
pub mod code;
mod effects;
pub mod layout;
mod motion;
pub mod paste;
pub mod save;
pub mod sounds;
#[cfg(test)]
mod sweep;

pub use ask::Question;
pub use boss::{Boss, Visit};
pub use choice::{Choice, choose};
pub use effects::{EXIT_MS, Effects, stagger};
pub use motion::{draw_along, ms_of, swing, ticks_in};
pub use promenade::prelude::*;
#[cfg(test)]
pub use sweep::sweep;

/// The poster's colours, for `style("color", …)` and prompt cards.
pub const TOMATO: &str = "var(--tomato)";
pub const SUN: &str = "var(--sun)";
pub const MINT: &str = "var(--mint)";
pub const SKY: &str = "var(--sky)";
pub const GRAPE: &str = "var(--grape)";
pub const PINK: &str = "var(--pink)";
pub const PAPER: &str = "var(--paper)";
pub const COLOURS: [&str; 6] = [TOMATO, GRAPE, PINK, SUN, SKY, MINT];
