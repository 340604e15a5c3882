//! Starting where the address says, instead of at the title.

use crate::address::Goal;
use crate::arcade::{arcade, full_length};
use crate::modes::party;
use crate::outro::{self, Finish, Standing, outro};
use crate::round::{over_and_over, practise};
use crate::run::{Mode, Run};
use crate::save::OwnRun;
use crate::{records, settings, shell::Shell};

/// Resolves with a run to play, or with none for the title.
pub async fn jump(shell: &Shell, goal: Goal) -> Option<OwnRun> {
    #[cfg(feature = "bots")]
    shell.harness.check_if_asked(&shell.screen, &shell.kits).await;
    settings::apply(shell);
    if shell.is_linked() {
        shell.hand_over(shell.screen.adopt("#title"));
    }
    let marathon = |difficulty, pace| Run::new(Mode::Marathon(difficulty), shell.seed(), pace);
    match goal {
        Goal::Title => {}
        Goal::Marathon(difficulty, round) => {
            return Some(shell.begin(|pace| {
                let mut run = marathon(difficulty, pace);
                run.turns.drain(..round - 1);
                run
            }));
        }
        Goal::Outro(difficulty, score) => {
            let run = Run { turns: Vec::new(), ..marathon(difficulty, shell.book().pace) };
            return outro(shell, &Finish { run, score, standing: Standing::Practice }).await;
        }
        Goal::Watch(run) => return outro::of_replay(shell, run).await,
        Goal::Challenge(link) => return outro::of_challenge(shell, link).await,
        Goal::OneLife => return Some(shell.new_run(Mode::OneLife)),
        Goal::Party => return party::invite(shell).await,
        Goal::Records => return records::page(shell).await,
        Goal::Settings => settings::page(shell).await,
        Goal::Game(game, level) => practise(shell, game, level, None).await,
        Goal::Replay(recording) => over_and_over(shell, recording).await,
        Goal::Arcade(last) => arcade(shell, last).await,
        Goal::Boss(boss, code) => {
            full_length(shell, boss, code.as_deref()).await;
            arcade(shell, boss.round.id).await;
        }
    }
    None
}
