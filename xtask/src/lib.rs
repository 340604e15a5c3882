//! What the developer commands and the browser tests share.

pub mod browser;
pub mod example;
pub mod finish;
pub mod games;
pub mod golden;
pub mod outside;
#[path = "../../minigames/sprites/pack.rs"]
mod pack;
pub mod package;
pub mod replays;
pub mod scaffold;
pub mod screens;
pub mod site;
pub mod tools;
pub mod trials;
pub mod understudy;

use std::path::PathBuf;

/// The top of the repository that the command was run in.
pub fn root() -> PathBuf {
    let here = std::env::current_dir().expect("a working directory");
    let root = here.ancestors().find(|folder| folder.join("Trunk.toml").exists());
    root.expect("to be run inside the repository").to_owned()
}
