//! Rounds that are no part of a run, played until the player has had enough.

use super::{Hud, Keeper, Stakes, pausable, play_round, replay_round};
use crate::run::{State, Turn};
use crate::save::note_round;
use crate::shell::Shell;
use promenade::input::Signal;
use promenade::prelude::*;
use promenade::round::{Recording, Verdict};

/// Plays a game at one level until the player quits, or presses a button that says `done`.
pub async fn practise(shell: &Shell, game: &Minigame, level: u8, done: Option<&str>) {
    let hud = Hud::new(shell, shell.book(), None, done);
    let rounds = async {
        for number in 1.. {
            let turn = Turn::new(game, shell.seed(), level);
            let judge = |verdict, _| note_round(&hud.book, &turn, verdict);
            let keeper = Keeper { show: &|_| true, judge: &judge };
            play_round(shell, &hud, number, turn.ticket.clone(), keeper).await;
        }
    };
    let wanted: &[Signal] = if done.is_some() { &[Signal::Skip] } else { &[] };
    race(shell.screen.signal(wanted), until_quit(shell, &hud, rounds)).await;
}

/// Replays a round until the player quits.
pub async fn over_and_over(shell: &Shell, Recording { ticket, inputs }: Recording) {
    let turn = Turn { ticket, state: State::Judged(Verdict::default(), Some(inputs.into())) };
    let _awake = shell.screen.keep_awake();
    let hud = Hud::new(shell, shell.book(), None, None);
    let rounds = async {
        for number in 1.. {
            replay_round(shell, &hud, number, turn.clone()).await;
        }
    };
    until_quit(shell, &hud, rounds).await;
}

async fn until_quit(shell: &Shell, hud: &Hud, rounds: impl Future<Output = ()>) {
    shell.play_at(hud.book.pace, 1.0);
    let stakes = || Stakes { place: hud.whereabouts(), loss: None, ending: None };
    pausable(shell, &stakes, Box::pin(rounds)).await;
}
