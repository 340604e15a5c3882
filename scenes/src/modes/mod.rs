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
    loop {
        match offer(shell).await {
            Choice::OneLife => return Some(shell.new_run(Mode::OneLife)),
            Choice::Party => {
                if let Some(party) = party::invite(shell).await {
                    return Some(party);
                }
            }
            Choice::Back => return None,
        }
    }
}

async fn offer(shell: &Shell) -> Choice {
    let page = Page::sheet(shell, "modes", "Modes", Choice::Back);
    let body = page.body().markup(include_str!("modes.html"));
    page.menu.bind(body, "life", Choice::OneLife);
    page.menu.bind(body, "party", Choice::Party);
    page.next().await
}
