//! Two to six players pass one device.

mod boards;
mod guests;

pub use boards::podium;
pub use guests::invite;

use crate::round::{Hud, play_next, sit_down};
use crate::run::party::{scores, seat};
use crate::save::OwnRun;
use crate::shell::Shell;

/// Plays the turns that have not begun. Says whether the players are still here.
pub async fn play(shell: &Shell, own: &OwnRun, names: &[String]) -> bool {
    while let Some(next @ (index, _)) = own.next() {
        let (run, seat) = (own.run().clone(), seat(names.len(), index));
        if !boards::hand_over(shell, &run, names, index).await {
            return false;
        }
        let hud = Hud::new(shell, own.book(), run.length(), None);
        hud.set_score(scores(names.len(), &run)[seat]);
        hud.aside(&names[seat]);
        shell.play_at(run.pace, 1.0);
        if !sit_down(shell, &hud, own, Box::pin(play_next(shell, &hud, own, next))).await {
            return false;
        }
    }
    true
}
