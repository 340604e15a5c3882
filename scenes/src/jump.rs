//! Starting where the address says, instead of at the title.

use crate::address::Goal;
use crate::marathon::Run;
use crate::outro::{Next, outro};
use crate::plan::Entry;
use crate::round::{Hud, pausable, play_round};
use crate::shell::Shell;
use crate::{marathons, music};
use promenade::input::Logged;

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
            over_and_over(shell, None, &|| Entry {
                game,
                ticket: game.ticket(shell.seed(), level),
            })
            .await;
        }
        Goal::Replay(game, recording) => {
            over_and_over(shell, Some(&recording.inputs), &|| Entry {
                game,
                ticket: recording.ticket.clone(),
            })
            .await;
        }
        Goal::Outro(difficulty, score) => {
            if outro(shell, &Run { difficulty, score, rounds: Vec::new() }).await == Next::Again {
                marathons(shell, difficulty, 1).await;
            }
        }
    }
    shell.end_practice();
}

async fn over_and_over(shell: &Shell, replay: Option<&[Logged]>, next: &dyn Fn() -> Entry) {
    shell.screen.audio().play(&music::ROUNDS);
    let hud = Hud::new(shell, None);
    let rounds = async {
        for number in 1.. {
            play_round(shell, &hud, number, &next(), replay).await;
        }
    };
    pausable(shell, Box::pin(rounds)).await;
}
