//! The tables that the build makes from `minigames/dungeon/*.toml`. They name each other by index.

use super::hearts::Mark;

pub struct Look {
    pub name: &'static str,
    pub art: &'static str,
    pub colour: &'static str,
}

/// One turn of a monster's plan.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// A bite if the hero is beside it, or else a step towards him, whatever is in the way.
    Track,
    Wander,
    Flee,
    Wait,
    /// Hits the tile where the hero stood when this step came up.
    Throw,
    /// Hits the eight tiles around it.
    Smash,
    Yell,
    Summon,
    /// Takes up another behaviour, in no time.
    Become(u8),
}

pub struct Behaviour {
    pub far: &'static [Step],
    pub near: &'static [Step],
}

pub struct Kind {
    pub look: Look,
    pub about: &'static str,
    pub health: u8,
    pub damage: u8,
    pub speed: u8,
    pub sight: u8,
    /// Whether it answers a yell.
    pub heeds: bool,
    pub behaviour: u8,
    /// The behaviour that it takes up at half health.
    pub wounded: Option<u8>,
    pub curse: Mark,
    pub drops: Option<u8>,
    pub summons: Option<u8>,
}

pub struct Item {
    pub look: Look,
    /// Whether its hearts are new ones, or are painted over the hero's.
    pub adds: bool,
    pub hearts: &'static [Mark],
    pub damage: u8,
    pub blast: bool,
    /// What a monster that it hits does next.
    pub plan: &'static [Step],
}

pub struct Floor {
    pub name: &'static str,
    pub hue: u32,
    pub rows: usize,
    pub monsters: &'static [u8],
    pub items: &'static [u8],
    /// Items of which a few are drawn by chance.
    pub luck: &'static [u8],
    pub boss: Option<u8>,
}

pub fn item(index: u8) -> &'static Item {
    &ITEMS[usize::from(index)]
}

include!(concat!(env!("OUT_DIR"), "/crawl_tables.rs"));
