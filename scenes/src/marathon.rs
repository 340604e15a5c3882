//! The rounds of a run, one after another.

use crate::menu::tell;
use crate::modes::{one_life, party};
use crate::outro::Finish;
use crate::round::{Hud, play_next, sit_down};
use crate::run::{Mode, plan::ROUNDS};
use crate::save::OwnRun;
use crate::shell::Shell;
use promenade::round::Ticket;

/// How much faster the music is in the last round than in the first.
const QUICKENING: f32 = 0.22;

/// Plays the rounds that have not begun. `None` if the player leaves, or the run leaves no result.
pub async fn marathon(shell: &Shell, own: OwnRun) -> Option<Finish> {
    if !own.book().is_practice() {
        // From here a reload offers to resume, and does not follow a link again.
        shell.end_link();
    }
    let mode = own.run().mode.clone();
    let has_stayed = match &mode {
        _ if own.next().is_none() => true,
        Mode::Party(names) => party::play(shell, &own, names).await,
        _ => play(shell, &own).await,
    };
    if !has_stayed {
        return None;
    }
    let was_closed = own.is_closed();
    let finish = Finish::of(shell, &own);
    if was_closed && finish.is_none() {
        tell(shell, "All done", "calm", "This run has ended in another tab.").await;
    }
    finish
}

async fn play(shell: &Shell, own: &OwnRun) -> bool {
    let hud = Hud::new(shell, own.book(), own.run().length(), None);
    let rounds = async {
        while let Some(next) = own.next() {
            set_scene(shell, &hud, own, &next);
            play_next(shell, &hud, own, next).await;
        }
    };
    sit_down(shell, &hud, own, Box::pin(rounds)).await
}

fn set_scene(shell: &Shell, hud: &Hud, own: &OwnRun, (index, ticket): &(usize, Ticket)) {
    let run = own.run();
    if run.mode == Mode::OneLife {
        return one_life::set_scene(shell, hud, &run, ticket);
    }
    shell.play_at(run.pace, 1.0);
    shell.screen.audio().set_tempo(1.0 + QUICKENING * run.number(*index) as f32 / ROUNDS as f32);
    hud.show_run(&run, *index, run.names_for(true));
}
