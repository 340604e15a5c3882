//! A party's rules: each player plays the same game and level, with a seed of their own.

use super::{Difficulty, Run, Turn, plan};
use promenade::Rng;
use promenade::round::Ticket;
use std::ops::RangeInclusive;

pub const SEATS: RangeInclusive<usize> = 2..=6;
/// Every fifth game is a boss. A small party plays twice as many, so each lasts about as long.
const GAMES: usize = 5;
const SMALL_PARTY: usize = 3;
const HARDEST_LEVEL: usize = 60;

pub fn turns(players: usize, seed: u32) -> Vec<Turn> {
    let games = if players <= SMALL_PARTY { 2 * GAMES } else { GAMES };
    let plan = plan::marathon(minigames::ALL, minigames::BOSSES, Difficulty::Easy, seed);
    let mut seeds = Rng::stream(seed, 3);
    let turn = |index: usize| {
        let game = index / players;
        let level = (HARDEST_LEVEL * game / (games - 1)) as u8;
        Turn::of(Ticket { seed: seeds.seed(), level, ..plan[game].ticket.clone() })
    };
    (0..games * players).map(turn).collect()
}

/// Whose turn it is. Whoever goes last has watched the others, so the first turn moves round the table.
pub fn seat(players: usize, index: usize) -> usize {
    (index + index / players) % players
}

/// Each seat's points so far.
pub fn scores(players: usize, run: &Run) -> Vec<u32> {
    let mut scores = vec![0; players];
    for (index, turn) in run.turns.iter().enumerate() {
        scores[seat(players, index)] += turn.result().points;
    }
    scores
}

#[test]
fn everyone_plays_each_game_once_and_goes_first_in_turn() {
    assert_eq!((0..9).map(|index| seat(3, index)).collect::<Vec<_>>(), [0, 1, 2, 1, 2, 0, 2, 0, 1]);
    for game in turns(3, 1).chunks(3) {
        let [a, b, c] = [0, 1, 2].map(|seat| &game[seat].ticket);
        assert!(a.game == b.game && b.game == c.game && a.level == c.level && a.seed != b.seed);
    }
}
