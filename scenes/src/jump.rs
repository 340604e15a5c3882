//! Starting where the address says, instead of at the title.

use crate::address::Goal;
use crate::arcade::{arcade, full_length};
use crate::marathon::Run;
use crate::marathons;
use crate::outro::{Next, outro};
use crate::plan::Entry;
use crate::round::over_and_over;
use crate::shell::Shell;

/// Resolves when the player asks for the title.
pub async fn jump(shell: &Shell, goal: Goal) {
    #[cfg(feature = "bots")]
    crate::harness::check_if_asked(shell).await;
    if !matches!(goal, Goal::Title) {
        shell.hand_over(shell.screen.adopt("#title"));
    }
    match goal {
        Goal::Title => return,
        Goal::Marathon(difficulty, round) => marathons(shell, difficulty, round).await,
        Goal::Game(game, level) => {
            let next = || Entry { game, ticket: game.ticket(shell.seed(), level) };
            over_and_over(shell, None, None, &next).await;
        }
        Goal::Replay(game, recording) => {
            let next = || Entry { game, ticket: recording.ticket.clone() };
            over_and_over(shell, None, Some(&recording.inputs), &next).await;
        }
        Goal::Outro(difficulty, score) => {
            if outro(shell, &Run { difficulty, score, rounds: Vec::new() }).await == Next::Again {
                marathons(shell, difficulty, 1).await;
            }
        }
        Goal::Arcade(last) => arcade(shell, last).await,
        Goal::Boss(boss, code) => {
            full_length(shell, boss, code.as_deref()).await;
            arcade(shell, boss.round.id).await;
        }
    }
    shell.end_practice();
}
