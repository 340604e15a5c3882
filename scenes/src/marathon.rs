//! The rounds of a run, one after another.

use crate::modes::one_life;
use crate::round::{Hud, pausable, play_round};
use crate::run::{Finish, Mode, Run, Turn, plan::ROUNDS};
use crate::{records, shell::Shell};
use std::cell::{OnceCell, RefCell};

/// How much faster the music is in the last round than in the first.
const QUICKENING: f32 = 0.22;

/// Plays the rounds that have not begun. `None` if the player quits.
pub async fn marathon(shell: &Shell, run: Run) -> Option<Finish> {
    shell.relaxed.set(run.relaxed);
    let was_over = run.next().is_none();
    let is_endless = run.mode == Mode::OneLife;
    // A daily waits to be resumed.
    let loss =
        (!matches!(run.mode, Mode::Daily(_))).then_some("This run and its score will be lost.");
    let run = RefCell::new(run);
    let finished = was_over
        || pausable(
            shell,
            loss,
            if is_endless {
                Box::pin(one_life::play(shell, &run))
            } else {
                Box::pin(play(shell, &run))
            },
        )
        .await;
    let run = run.into_inner();
    let was_kept = records::drop_unfinished(shell, &run);
    finished.then(|| records::finish(shell, run, !was_over || was_kept))
}

async fn play(shell: &Shell, run: &RefCell<Run>) {
    let hud = Hud::new(shell, Some(ROUNDS), None);
    while let Some((index, number, turn)) = next(shell, &hud, run) {
        // A round is kept as a miss from the moment it is shown, so a reload buys no second try.
        // If another tab has shown it by then, it is that tab's to score.
        let is_ours = OnceCell::new();
        let keep = |turn: &Turn| {
            let run = &mut *run.borrow_mut();
            records::catch_up(shell, run);
            if *is_ours.get_or_init(|| run.turns[index].verdict.is_none()) {
                run.turns[index] = turn.clone();
                records::keep_unfinished(shell, run);
            }
        };
        let turn = play_round(shell, &hud, number, turn, &keep).await;
        // A challenge's rounds can be learnt by heart.
        if turn.rival.is_none() {
            records::note_round(shell, &turn);
        }
    }
}

fn next(shell: &Shell, hud: &Hud, run: &RefCell<Run>) -> Option<(usize, usize, Turn)> {
    let run = &mut *run.borrow_mut();
    records::catch_up(shell, run);
    let index = run.next()?;
    shell.play_at(1.0);
    shell.screen.audio().set_tempo(1.0 + QUICKENING * run.number(index) as f32 / ROUNDS as f32);
    hud.show_run(run, index);
    Some((index, run.number(index), run.turns[index].clone()))
}
