//! The Arcade: practise a quick game at a chosen level, or play a boss at full length.

mod gallery;

use crate::plan::Entry;
use crate::round::{load, over_and_over, pausable};
use crate::shell::Shell;
use gallery::{Wish, gallery};
use minigames::common::{Boss, Visit};
use promenade::input::Signal;
use promenade::prelude::*;

/// Resolves when the player asks for the title. `last` is a game that has just been played, if any.
pub async fn arcade(shell: &Shell, mut last: &'static str) {
    loop {
        last = match gallery(shell, last).await {
            Wish::Practise(game, level) => {
                let next = || Entry { game, ticket: game.ticket(shell.seed(), level) };
                race(
                    shell.screen.signal(&[Signal::Skip]),
                    over_and_over(shell, Some("Done"), None, &next),
                )
                .await;
                game.id
            }
            Wish::Boss(boss) => {
                full_length(shell, boss, None).await;
                boss.round.id
            }
            Wish::Leave => return,
        };
    }
}

pub async fn full_length(shell: &Shell, boss: &Boss, code: Option<&str>) {
    let screen = &shell.screen;
    shell.enter("boss");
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
            memory: &shell.memory(boss.round.id),
            #[cfg(feature = "bots")]
            player: shell.harness.player(),
        };
        (boss.full)(screen, &visit).await;
    };
    pausable(shell, Box::pin(shell.skippable(play))).await;
}
