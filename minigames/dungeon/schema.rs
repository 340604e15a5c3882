//! The shape of Crawl's TOML files. A name keeps its place in the file, for error messages.

use serde::Deserialize;
use std::num::NonZeroU8;
use toml::Spanned;

pub type Name = Spanned<String>;
pub type Names = Spanned<Vec<Name>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monsters {
    pub behaviour: Vec<Behaviour>,
    pub monster: Vec<Monster>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Behaviour {
    pub name: Name,
    pub far: Names,
    pub near: Option<Names>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: Name,
    pub about: String,
    pub art: Name,
    pub colour: String,
    pub health: NonZeroU8,
    pub damage: u8,
    pub speed: NonZeroU8,
    pub sight: u8,
    pub behaviour: Name,
    pub wounded: Option<Name>,
    pub curse: Option<Name>,
    pub drops: Option<Name>,
    pub summons: Option<Name>,
    #[serde(default)]
    pub heeds: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Items {
    pub item: Vec<Item>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Name,
    pub art: Name,
    pub colour: String,
    #[serde(default)]
    pub adds: bool,
    pub hearts: Names,
    pub damage: u8,
    #[serde(default)]
    pub blast: bool,
    pub plan: Option<Names>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floors {
    pub arena: Names,
    pub floor: Vec<Floor>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    pub name: Name,
    pub hue: u16,
    pub rows: Spanned<u8>,
    pub monsters: Names,
    pub items: Names,
    pub luck: Names,
    pub boss: Option<Name>,
}
