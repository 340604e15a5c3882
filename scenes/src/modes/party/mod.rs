//! Two to six players pass one device. Each plays the same game and level, with a seed of their own.

mod boards;
mod guests;

use crate::round::{Hud, pausable, play_round};
use crate::run::{Difficulty, Mode, Turn};
use crate::shell::Shell;

/// Every fifth game is a boss. A small party plays twice as many, so each lasts about as long.
const GAMES: usize = 5;
const SMALL_PARTY: usize = 3;
const HARDEST_LEVEL: usize = 60;
const LOSS: &str = "End the party? The scores will be lost.";

pub struct Player {
    name: String,
    score: u32,
}

/// Resolves when the players ask for the title.
pub async fn party(shell: &Shell) {
    while let Some(mut players) = guests::invite(shell).await {
        if play(shell, &mut players).await && !boards::podium(shell, &players).await {
            return;
        }
    }
}

/// Says whether the party was played to its end.
async fn play(shell: &Shell, players: &mut [Player]) -> bool {
    let games = if players.len() <= SMALL_PARTY { 2 * GAMES } else { GAMES };
    let plan = shell.new_run(Mode::Marathon(Difficulty::Easy)).turns;
    for (index, planned) in plan.iter().take(games).enumerate() {
        for seat in 0..players.len() {
            // Whoever goes last has watched the others, so the first turn moves round the table.
            let seat = (seat + index) % players.len();
            if !boards::hand_over(shell, players, seat, &format!("Game {}/{games}", index + 1))
                .await
            {
                return false;
            }
            let mut turn: Turn = planned.clone();
            (turn.ticket.seed, turn.ticket.level) =
                (shell.seed(), (HARDEST_LEVEL * index / (games - 1)) as u8);
            let (hud, player) = (Hud::new(shell, Some(games), None), &mut players[seat]);
            hud.set_score(player.score);
            hud.aside(&player.name);
            shell.play_at(1.0);
            let round = async {
                player.score +=
                    play_round(shell, &hud, index + 1, turn, &|_| ()).await.result().points
            };
            if !pausable(shell, Some(LOSS), Box::pin(round)).await {
                return false;
            }
        }
    }
    true
}
