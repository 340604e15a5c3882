//! Replays: a run played again from its inputs.

mod deck;
mod rewind;

pub use deck::watch;
pub use rewind::recompute;

use crate::menu::{Page, Share};
use crate::run::Run;
use crate::{links, shell::Shell};
use promenade::prelude::*;

#[derive(Clone, Copy)]
enum Choice {
    Watch,
    Share,
    Back,
}

/// Offers to watch a run or to share it, until the player goes back.
pub async fn offer(shell: &Shell, run: &Run, is_own: bool) {
    let words = format!("{} rounds, {} points, and every move.", run.begun(), run.score());
    loop {
        let page = Page::sheet(shell, "replay", "Replay", Choice::Back).saying("cheer", &words);
        page.lead("Watch", "watch", Choice::Watch);
        page.menu.offer(page.body().button("button sky", "Share"), "share", Choice::Share);
        let choice = page.next().await;
        drop(page);
        match choice {
            Choice::Watch => watch(shell, run, 0..run.begun(), is_own).await,
            Choice::Share => share(shell, run, is_own).await,
            Choice::Back => return,
        }
    }
}

async fn share(shell: &Shell, run: &Run, is_own: bool) {
    // Only a challenge's replay shows names.
    let is_signed = is_own && run.mode.rival().is_some();
    let link = |name| {
        let player = if is_signed { name } else { run.player.clone() };
        links::watch::link(&shell.screen, &Run { player, ..run.clone() })
    };
    let about = "Whoever opens this watches the run.";
    let share = Share { title: "Replay", about, file: Some("only-one-replay.txt"), is_signed };
    share.offer(shell, &link).await;
}
