//! Replays: a run played again from its inputs.

mod deck;

pub use deck::watch;

use crate::menu::{Menu, button, share};
use crate::outro::outro;
use crate::round::load;
use crate::run::Run;
use crate::{links, shell::Shell};
use promenade::prelude::*;

/// How somebody else's run stands.
pub const WATCHED: &str = "replay";

/// Plays a run from a link or a file, then shows its outro. Resolves with the next run, if any.
pub async fn open(shell: &Shell, mut run: Run) -> Option<Run> {
    recompute(shell, &mut run).await;
    watch(shell, &run, 0..run.turns.len()).await;
    outro(shell, &run.finish(WATCHED)).await
}

/// Offers to watch a run or to share it, until the player goes back.
pub async fn offer(shell: &Shell, run: &Run) {
    loop {
        let words = format!("{} rounds, {} points, and every move.", run.turns.len(), run.score());
        let menu = Menu::message(shell, "replay", "Replay", "cheer", &words);
        menu.lead("watch", "Watch");
        button(menu.body(), "button sky", "share", "Share");
        let action = menu.action().await;
        drop(menu);
        match action.verb() {
            "watch" => watch(shell, run, 0..run.turns.len()).await,
            "share" => {
                let (about, link) = (
                    "Whoever opens this watches your run.",
                    links::watch::link(&shell.screen, run),
                );
                share(shell, "Replay", about, &link, Some("only-one-replay.txt")).await;
            }
            _ => return,
        }
    }
}

/// Fast-forwards every round out of sight, so that no score rests on what a link claims.
async fn recompute(shell: &Shell, run: &mut Run) {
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
        turn.verdict = Some(verdict);
    }
}
