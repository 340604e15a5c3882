//! What the ways to play besides the plain marathon add to it: their screens, and how each begins.

pub mod challenge;
pub mod daily;
pub mod one_life;
pub mod party;

use crate::run::Mode;
use crate::save::OwnRun;
use crate::{menu::Page, shell::Shell};
use promenade::prelude::*;

#[derive(Clone, Copy)]
enum Choice {
    OneLife,
    Party,
    Back,
}

/// Offers One Life and Party. Resolves with a run, or with none for the title.
pub async fn choose(shell: &Shell) -> Option<OwnRun> {
    let page = Page::sheet(shell, "modes", "Modes", Choice::Back);
    let body = page.body().markup(include_str!("modes.html"));
    page.menu.bind(body, "life", Choice::OneLife);
    page.menu.bind(body, "party", Choice::Party);
    let choice = page.next().await;
    drop(page);
    match choice {
        Choice::OneLife => Some(shell.new_run(Mode::OneLife)),
        Choice::Party => party::invite(shell).await,
        Choice::Back => None,
    }
}
