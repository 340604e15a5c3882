//! Starting where the address says, instead of at the title.

use crate::address::Goal;
use crate::arcade::{arcade, full_length};
use crate::modes::challenge;
use crate::outro::outro;
use crate::round::{over_and_over, practise};
use crate::run::{Finish, Mode, Run, Turn};
use crate::{intro, settings, shell::Shell, viewer};

/// Resolves with a run to play, or with none for the title.
pub async fn jump(shell: &Shell, goal: Goal) -> Option<Run> {
    #[cfg(feature = "bots")]
    crate::harness::check_if_asked(shell).await;
    settings::apply(shell);
    if !matches!(goal, Goal::Title) {
        shell.follow_link();
        shell.hand_over(shell.screen.adopt("#title"));
    }
    match goal {
        Goal::Title => {}
        Goal::Marathon(difficulty, round) => {
            let mut run = shell.new_run(Mode::Marathon(difficulty));
            run.turns = run.turns.split_off(round - 1);
            return Some(run);
        }
        Goal::Outro(difficulty, score) => {
            let run = Run { turns: Vec::new(), ..shell.new_run(Mode::Marathon(difficulty)) };
            return outro(shell, &Finish { score, ..run.finish("practice") }).await;
        }
        Goal::Watch(run) => return viewer::open(shell, run).await,
        Goal::Challenge(theirs) => return challenge::accept(shell, &theirs).await,
        Goal::Choice(action) => return intro::follow(shell, action).await,
        Goal::Game(game, level) => practise(shell, game, level, None).await,
        Goal::Replay(recording) => {
            let turn = Turn { inputs: Some(recording.inputs), ..Turn::of(recording.ticket) };
            over_and_over(shell, None, &|| turn.clone()).await;
        }
        Goal::Arcade(last) => arcade(shell, last).await,
        Goal::Boss(boss, code) => {
            full_length(shell, boss, code.as_deref()).await;
            arcade(shell, boss.round.id).await;
        }
    }
    None
}
