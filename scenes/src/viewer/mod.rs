//! Replays: a run played again from its inputs.

mod deck;

pub use deck::watch;

use crate::menu::{Page, Share};
use crate::round::load;
use crate::run::{Run, State};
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

/// Fast-forwards every round out of sight, so that no score rests on what a link claims.
pub async fn recompute(shell: &Shell, run: &mut Run) {
    let (screen, clock) = (&shell.screen, shell.screen.clock());
    let cover = screen.overlay("rewind");
    cover
        .layer()
        .class("rays")
        .class("notice")
        .markup(r#"<h2 class="shout" role="status">Rewind!</h2>"#);
    for turn in &mut run.turns {
        let Ok((game, inputs)) = turn.recording() else { continue };
        let kit = load(shell, game).await;
        let (stage, rate) = (game.stage(screen, &kit), clock.rate());
        stage.layer().attr("hidden", "");
        clock.set_rate(f64::INFINITY);
        let (verdict, _) =
            game.run(&stage, &kit, &turn.ticket, Some(inputs), async_channel::unbounded().0).await;
        clock.set_rate(rate);
        if let State::Judged(claimed, _) = &mut turn.state {
            *claimed = verdict;
        }
    }
}
