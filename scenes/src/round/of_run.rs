//! The rounds of the player's own run, each kept as it happens.

use super::{Hud, Keeper, Left, Stakes, ending, pausable, play_round};
use crate::save::OwnRun;
use crate::shell::Shell;
use futures::future::LocalBoxFuture;
use promenade::input::Signal;
use promenade::prelude::*;
use promenade::round::Ticket;

const PRACTICE_LOSS: &str = "This run and its score will be lost.";
const ROUND_LOSS: &str = "This round will score nothing. The rest of the run waits on the title.";

pub async fn play_next(shell: &Shell, hud: &Hud, own: &OwnRun, (index, ticket): (usize, Ticket)) {
    let number = own.run().number(index);
    let show = |ticket: &Ticket| own.show(index, ticket);
    let judge = |verdict, inputs| own.judge(index, verdict, inputs);
    play_round(shell, hud, number, ticket, Keeper { show: &show, judge: &judge }).await;
}

/// Plays some rounds of a run under the pause. Says whether the player is still here.
pub async fn sit_down(
    shell: &Shell,
    hud: &Hud,
    own: &OwnRun,
    rounds: LocalBoxFuture<'_, ()>,
) -> bool {
    let stakes = || {
        let place = hud.whereabouts();
        if hud.book.is_practice() {
            return Stakes { place, loss: Some(PRACTICE_LOSS), ending: None };
        }
        let is_open = own.next().is_some() && own.run().begun() > 0;
        let loss = hud.is_undecided.get().then_some(ROUND_LOSS);
        Stakes { place, loss, ending: is_open.then(|| ending(&own.run())) }
    };
    let rounds = async {
        race(rounds, until_closed(&shell.screen, own)).await;
    };
    match pausable(shell, &stakes, Box::pin(rounds)).await {
        Some(Left::Quit) => return false,
        Some(Left::GaveUp) => own.give_up(),
        None => {}
    }
    true
}

/// Resolves when the player comes back to a run that they have meanwhile ended in another tab.
async fn until_closed(screen: &Screen, own: &OwnRun) {
    loop {
        screen.signal(&[Signal::Pause, Signal::Away]).await;
        // The game's clock stands still until the pause is over.
        screen.clock().sleep(1).await;
        if own.is_closed() {
            return;
        }
    }
}
