//! The ways to play besides the plain marathon. Each is a short function over the same rounds.

pub mod challenge;
pub mod daily;
pub mod one_life;
pub mod party;

use crate::{menu::Menu, shell::Shell};
use promenade::prelude::*;

/// Offers One Life and Party, and resolves with the action of the button pressed.
pub async fn choose(shell: &Shell) -> String {
    let menu = Menu::sheet(shell, "modes", "Modes");
    menu.body().markup(include_str!("modes.html"));
    menu.action().await.verb().to_owned()
}
