//! Watching rounds, with pause, speed and jumps.

use crate::menu::Action;
use crate::round::{Hud, play_round};
use crate::run::{Run, plan::ROUNDS};
use crate::{outro, shell::Shell};
use promenade::prelude::*;
use std::ops::Range;

const SPEEDS: [(f64, &str); 4] = [(1.0, "×1"), (2.0, "×2"), (4.0, "×4"), (0.5, "×½")];

/// Plays some rounds of a run, and resolves after the last or when the player closes it. A jump
/// beyond them goes on to the end of the run.
pub async fn watch(shell: &Shell, run: &Run, mut rounds: Range<usize>) {
    let hud =
        Hud::new(shell, Some(run.number(run.turns.len()) - 1).filter(|&last| last == ROUNDS), None);
    let deck = shell.screen.overlay("deck");
    let grid = deck.markup(include_str!("controls.html")).part(".recap");
    for index in 0..run.turns.len() {
        outro::tile(grid, run, index);
    }
    let (input, mut speed) = (deck.menu(), 0);
    while let Some(turn) = run.turns.get(rounds.start).filter(|_| !rounds.is_empty()) {
        hud.show_run(run, rounds.start);
        let index = rounds.start;
        let work_the_deck = async {
            let (mut paused, mut choosing) = (None, false);
            loop {
                shell.set_pace(SPEEDS[speed].0);
                deck.part(".speed").write(SPEEDS[speed].1);
                grid.toggle("absent", !choosing);
                let action = Action::next(&input).await;
                match action.verb() {
                    "back" if paused.is_none() => paused = Some(shell.screen.pause()),
                    "pause" => paused = paused.is_none().then(|| shell.screen.pause()),
                    "speed" => speed = (speed + 1) % SPEEDS.len(),
                    "rounds" => choosing = !choosing,
                    "earlier" => return index.saturating_sub(1),
                    "later" => return index + 1,
                    "round" => return action.number,
                    _ => return usize::MAX,
                }
            }
        };
        let replay = play_round(shell, &hud, run.number(index), turn.clone(), &|_| ());
        rounds = match race(work_the_deck, replay).await {
            Either::Left(jump) => jump..run.turns.len(),
            Either::Right(_) => index + 1..rounds.end,
        };
    }
}
