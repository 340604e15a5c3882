//! Each game's best score and medal.

use crate::run::Turn;
use crate::shell::Shell;
use minigames::common::Memory;
use promenade::round::Minigame;

/// A quick game's medals go by the highest level won. The record is that level plus one.
const WON_LEVELS: [u32; 3] = [0, 50, 100];
const MEDALS: [&str; 3] = ["bronze", "silver", "gold"];

pub struct Standing {
    pub best: u32,
    pub medal: Option<&'static str>,
}

/// A boss's records are those of its full length, so its round sets none.
pub fn note_round(shell: &Shell, turn: &Turn) {
    if let Some(game) = turn.game().filter(|game| !game.boss) {
        let (memory, verdict) = (shell.memory(game.id), turn.result());
        memory.score(verdict.points);
        memory.raise("won", u32::from(verdict.won) * (u32::from(turn.ticket.level) + 1));
    }
}

pub fn of_game(shell: &Shell, game: &Minigame) -> Standing {
    let memory = shell.memory(game.id);
    let best = memory.most("best");
    let medal = match minigames::find_boss(game.id) {
        Some(boss) => medal(best, boss.medals),
        None => medal(memory.most("won"), WON_LEVELS.map(|level| level + 1)),
    };
    Standing { best, medal }
}

fn medal(record: u32, least: [u32; 3]) -> Option<&'static str> {
    least.iter().rposition(|&least| record >= least).map(|index| MEDALS[index])
}

#[test]
fn a_medal_is_the_best_one_reached() {
    let medals = [0, 1, 50, 51, 101].map(|record| medal(record, [1, 51, 101]));
    assert_eq!(medals, [None, Some("bronze"), Some("bronze"), Some("silver"), Some("gold")]);
}
