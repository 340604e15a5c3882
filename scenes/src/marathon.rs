//! Twenty rounds in a row.

use crate::difficulty::Difficulty;
use crate::plan::{self, ROUNDS};
use crate::round::{Hud, pausable, play_round};
use crate::shell::Shell;
use promenade::prelude::*;
use promenade::round::Verdict;

/// How much faster the music is in the last round than in the first.
const QUICKENING: f32 = 0.22;

/// A finished marathon.
pub struct Run {
    pub difficulty: Difficulty,
    pub score: u32,
    pub rounds: Vec<(&'static Minigame, Verdict)>,
}

/// Plays from `first_round`, counted from 1, to the end. `None` if the player quits.
pub async fn marathon(shell: &Shell, difficulty: Difficulty, first_round: usize) -> Option<Run> {
    let plan = &plan::marathon(minigames::ALL, minigames::BOSSES, difficulty, shell.seed())
        [first_round - 1..];
    let audio = shell.screen.audio();

    let hud = Hud::new(shell, Some(ROUNDS), None);
    let mut rounds = Vec::new();
    let play = async {
        for (entry, number) in plan.iter().zip(first_round..) {
            audio.set_tempo(1.0 + QUICKENING * number as f32 / ROUNDS as f32);
            rounds.push((entry.game, play_round(shell, &hud, number, entry, None).await));
        }
    };
    let prefetch = async {
        shell.screen.clock().sleep(2_000).await;
        shell.kits.prefetch().await;
    };
    let finished = pausable(shell, Box::pin(alongside(play, prefetch))).await;
    finished.then(|| Run { difficulty, score: hud.score(), rounds })
}
