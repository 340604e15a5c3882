//! The Arcade: practise a quick game at a chosen level, or play a boss at full length.

mod gallery;

use crate::round::{Stakes, load, pausable, practise};
use crate::shell::Shell;
use gallery::gallery;
use minigames::common::{Boss, Visit};
use promenade::prelude::*;
use std::cell::Cell;

/// Resolves when the player asks for the title. `last` is a game that has just been played, if any.
pub async fn arcade(shell: &Shell, mut last: &'static str) {
    while let Some((game, level)) = gallery(shell, last).await {
        last = game.id;
        match minigames::find_boss(game.id) {
            Some(boss) => full_length(shell, boss, None).await,
            None => practise(shell, game, level, Some("Done")).await,
        }
    }
}

pub async fn full_length(shell: &Shell, boss: &Boss, code: Option<&str>) {
    let (screen, book, at_stake) = (&shell.screen, shell.book(), Cell::new(None));
    shell.enter("boss");
    shell.play_at(book.pace, 1.0);
    screen.mark("game", boss.round.id);
    let tools = screen.page("hud");
    tools.markup(include_str!("../round/tools.html"));
    let play = async {
        let kit = load(shell, &boss.round).await;
        shell.drop_outgoing();
        screen.audio().stop();
        let visit = Visit {
            kit: &kit,
            seed: shell.seed(),
            code,
            game: boss.round.id,
            book: &book,
            own: &shell.store,
            at_stake: &at_stake,
            #[cfg(feature = "bots")]
            player: shell.harness.player(),
        };
        #[cfg(feature = "bots")]
        shell.harness.pin(&book, &format!("scene=arcade&game={}", boss.round.id), visit.seed);
        (boss.full)(screen, &visit).await;
    };
    let stakes = || {
        let practice = if book.is_practice() { "\nPractice: no record is kept" } else { "" };
        Stakes { place: format!("{}{practice}", boss.title), loss: at_stake.get(), ending: None }
    };
    pausable(shell, &stakes, Box::pin(async { _ = shell.skippable(&book, play).await })).await;
}
