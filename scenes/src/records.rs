//! Best scores and medals.

use crate::plan::Entry;
use crate::shell::Shell;
use minigames::common::{Boss, Memory};
use promenade::round::{Minigame, Verdict};

/// A quick game's medals go by the highest level won. The record is that level plus one.
const WON_LEVELS: [u32; 3] = [0, 50, 100];
const MEDALS: [&str; 3] = ["bronze", "silver", "gold"];

pub struct Standing {
    pub best: u32,
    pub medal: Option<&'static str>,
}

/// A boss's records are those of its full length, so its round sets none.
pub fn note_round(shell: &Shell, entry: &Entry, verdict: Verdict) {
    if !entry.game.boss {
        let memory = shell.memory(entry.game.id);
        memory.score(verdict.points);
        memory.raise("won", u32::from(verdict.won) * (u32::from(entry.ticket.level) + 1));
    }
}

pub fn of_game(shell: &Shell, game: &Minigame) -> Standing {
    let memory = shell.memory(game.id);
    Standing {
        best: memory.most("best"),
        medal: medal(memory.most("won"), WON_LEVELS.map(|level| level + 1)),
    }
}

pub fn of_boss(shell: &Shell, boss: &Boss) -> Standing {
    let best = shell.memory(boss.round.id).most("best");
    Standing { best, medal: medal(best, boss.medals) }
}

fn medal(record: u32, least: [u32; 3]) -> Option<&'static str> {
    least.iter().rposition(|&least| record >= least).map(|index| MEDALS[index])
}

#[test]
fn a_medal_is_the_best_one_reached() {
    let medals = [0, 1, 50, 51, 101].map(|record| medal(record, [1, 51, 101]));
    assert_eq!(medals, [None, Some("bronze"), Some("bronze"), Some("silver"), Some("gold")]);
}
