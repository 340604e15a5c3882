//! One Life's rules: endless rounds that get faster. One miss ends them, unless a boss has earned a shield.

use super::{Difficulty, State, Turn, plan};
use promenade::Rng;
use promenade::round::Ticket;

const ROUNDS_A_STEP: usize = 3;
/// In tenths, as the speed is shown.
const SLOWEST: usize = 10;
const FASTEST: usize = 20;
const LEVELS_A_ROUND: usize = 3;

/// The rounds are one marathon after another.
pub fn ticket(seed: u32, index: usize) -> Ticket {
    let mut laps = Rng::new(seed);
    let seed = (0..index / plan::ROUNDS).fold(seed, |_, _| laps.seed());
    let mut lap = plan::marathon(minigames::ALL, minigames::BOSSES, Difficulty::Medium, seed);
    let level = (index * LEVELS_A_ROUND).min(100) as u8;
    Ticket { level, ..lap.swap_remove(index % plan::ROUNDS).ticket }
}

pub fn speed_tenths(index: usize) -> usize {
    (SLOWEST + index / ROUNDS_A_STEP).min(FASTEST)
}

/// The shields left after some rounds, or `None` if the life is lost.
pub fn shields(turns: &[Turn]) -> Option<u32> {
    turns.iter().try_fold(0_u32, |shields, turn| shields.checked_add_signed(shields_won(turn)))
}

/// A round that was left before its verdict costs its points and no more, or a closed tab would end
/// every run.
pub fn shields_won(turn: &Turn) -> i32 {
    match turn.state {
        State::Judged(verdict, _) if !verdict.won => -1,
        State::Judged(..) => turn.game().is_some_and(|game| game.boss).into(),
        State::Ahead | State::Shown | State::Reported(_) => 0,
    }
}
