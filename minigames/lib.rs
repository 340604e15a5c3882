//! The minigames, one folder each. `cargo xtask new` adds one and lists it here.

mod cats;
pub mod common;
// Compiled, so that it cannot rot, but not listed.
pub mod template;

use promenade::round::Minigame;

/// The quick games.
#[rustfmt::skip]
pub const ALL: &[Minigame] = &[
    cats::GAME,
];

/// The bosses, which rounds 5, 10, 15 and 20 draw from.
#[rustfmt::skip]
pub const BOSSES: &[common::Boss] = &[
];

/// The rounds of every quick game and boss.
pub fn every() -> impl Iterator<Item = &'static Minigame> {
    ALL.iter().chain(BOSSES.iter().map(|boss| &boss.round))
}

/// The game with this id.
pub fn find(id: &str) -> Option<&'static Minigame> {
    every().find(|game| game.id == id)
}
