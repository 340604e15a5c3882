//! The minigames, one folder each. `cargo xtask new` adds one and lists it here.

mod cats;
pub mod common;
// Compiled, so that it cannot rot, but not listed.
pub mod template;

use promenade::round::Minigame;

/// Every game that a run draws from.
#[rustfmt::skip]
pub const ALL: &[Minigame] = &[
    cats::GAME,
];

/// The game with this id.
pub fn find(id: &str) -> Option<&'static Minigame> {
    ALL.iter().find(|game| game.id == id)
}
