//! The minigames, one folder each. `cargo xtask new` adds one and lists it here.

mod beat;
mod calculation;
mod cats;
pub mod common;
mod crawl;
mod crumb;
mod cut;
mod cycle;
mod duel;
mod four;
mod hoop;
mod key;
mod kilo;
mod litre;
mod r#match;
mod memo;
mod moon;
mod odd;
mod pin;
mod pipe;
mod putt;
mod scoop;
mod shells;
mod sock;
mod spark;
mod stroke;
mod switch;
mod tunnel;
mod umbrella;
// Compiled, so that it cannot rot, but not listed.
pub mod template;

pub use moon::level_in as moon_level_in;
use promenade::round::Minigame;

/// What each boss keeps in the save.
pub mod saved {
    pub use crate::crawl::saved::Saved as Crawl;
    pub use crate::crumb::saved::Saved as Crumb;
    pub use crate::moon::saved::Saved as Moon;
    pub use crate::tunnel::saved::Saved as Tunnel;
}

/// The quick games. A `const` would have every game compiled again in each crate that reads it.
#[rustfmt::skip]
pub static ALL: &[Minigame] = &[
    beat::GAME,
    calculation::GAME,
    cats::GAME,
    cut::GAME,
    cycle::GAME,
    duel::GAME,
    four::GAME,
    hoop::GAME,
    key::GAME,
    kilo::GAME,
    litre::GAME,
    r#match::GAME,
    memo::GAME,
    odd::GAME,
    pin::GAME,
    pipe::GAME,
    putt::GAME,
    scoop::GAME,
    shells::GAME,
    sock::GAME,
    spark::GAME,
    stroke::GAME,
    switch::GAME,
    umbrella::GAME,
];

/// The bosses, which rounds 5, 10, 15 and 20 draw from.
#[rustfmt::skip]
pub static BOSSES: &[common::Boss] = &[
    crawl::BOSS,
    crumb::BOSS,
    moon::BOSS,
    tunnel::BOSS,
];

/// The rounds of every quick game and boss.
pub fn every() -> impl Iterator<Item = &'static Minigame> {
    ALL.iter().chain(BOSSES.iter().map(|boss| &boss.round))
}

/// The game with this id.
pub fn find(id: &str) -> Option<&'static Minigame> {
    every().find(|game| game.id == id)
}

/// The boss with this id.
pub fn find_boss(id: &str) -> Option<&'static common::Boss> {
    BOSSES.iter().find(|boss| boss.round.id == id)
}
