//! A run as data. Every mode, link and replay is one, and `docs/formats.md` describes how it is stored.

mod difficulty;
mod inputs;
mod mode;
pub mod one_life;
pub mod party;
pub mod plan;
mod turn;

pub use difficulty::Difficulty;
pub use inputs::Inputs;
pub use mode::{Kind, Mode, Rival};
pub use turn::{State, Turn};

use minigames::common::save::Pace;
use promenade::round::{Ticket, Verdict};
use serde::{Deserialize, Serialize};

/// In letters, as the fields for names have it.
pub const LONGEST_NAME: usize = 12;
const MOST_POINTS: u32 = 200;
/// The year 9999.
const LAST_DAY: u32 = 2_932_896;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Run {
    pub mode: Mode,
    pub seed: u32,
    pub pace: Pace,
    /// The name that a link was signed with, or none.
    pub player: String,
    /// One Life has only the rounds that have begun.
    pub turns: Vec<Turn>,
}

impl Run {
    /// The rounds of a mode, none of them played.
    pub fn new(mode: Mode, seed: u32, pace: Pace) -> Self {
        let turns = match &mode {
            Mode::OneLife => Vec::new(),
            Mode::Party(names) => party::turns(names.len(), seed),
            _ => plan::marathon(minigames::ALL, minigames::BOSSES, mode.difficulty(), seed),
        };
        Self { mode, seed, pace, player: String::new(), turns }
    }

    /// The same rounds afresh, to be played against this run.
    pub fn answered_at(&self, pace: Pace) -> Self {
        let turns = self.turns.iter().map(|turn| Turn::of(turn.ticket.clone())).collect();
        let mode = Mode::Challenge(self.mode.difficulty(), self.as_rival());
        Self { mode, seed: self.seed, pace, player: String::new(), turns }
    }

    pub fn as_rival(&self) -> Rival {
        let verdicts = self.turns.iter().map(Turn::result).collect();
        Rival { name: self.player.clone(), pace: self.pace, verdicts }
    }

    /// The run that a rival played on these rounds, as far as their results tell it.
    pub fn of_rival(&self, rival: &Rival) -> Self {
        let report = |(turn, &verdict): (&Turn, &Verdict)| Turn {
            ticket: turn.ticket.clone(),
            state: State::Reported(verdict),
        };
        Self {
            mode: Mode::Marathon(self.mode.difficulty()),
            seed: self.seed,
            pace: rival.pace,
            player: rival.name.clone(),
            turns: self.turns.iter().zip(&rival.verdicts).map(report).collect(),
        }
    }

    /// What to call the two sides of a challenge, this one first. Whoever has a rival answered them.
    pub fn names(&self) -> [&str; 2] {
        let rival = self.mode.rival().map_or("", |rival| &rival.name);
        [(&*self.player, "Player 2"), (rival, "Player 1")]
            .map(|(name, stand_in)| if name.is_empty() { stand_in } else { name })
    }

    /// The same for someone who may know the run to be their own.
    pub fn names_for(&self, is_own: bool) -> [&str; 2] {
        match self.mode.rival() {
            Some(rival) if is_own && rival.name.is_empty() => ["You", "Rival"],
            Some(rival) if is_own => ["You", &rival.name],
            _ => self.names(),
        }
    }

    /// How many rounds have been shown.
    pub fn begun(&self) -> usize {
        self.turns.iter().take_while(|turn| turn.state != State::Ahead).count()
    }

    /// The round to play now, with its index, unless the run is over.
    pub fn next(&self) -> Option<(usize, Ticket)> {
        let index = self.begun();
        let ticket = match self.mode {
            _ if self.is_over() => return None,
            Mode::OneLife => one_life::ticket(self.seed, index),
            _ => self.turns[index].ticket.clone(),
        };
        Some((index, ticket))
    }

    pub fn is_over(&self) -> bool {
        match self.mode {
            Mode::OneLife => one_life::shields(&self.turns).is_none(),
            _ => self.begun() == self.turns.len(),
        }
    }

    pub fn score(&self) -> u32 {
        self.score_before(self.turns.len())
    }

    pub fn score_before(&self, index: usize) -> u32 {
        self.turns.iter().take(index).map(|turn| turn.result().points).sum()
    }

    /// Grows with all that happens in a run, so of two copies the greater is the one to keep.
    pub fn reach(&self) -> (u32, usize) {
        (self.score(), self.turns.iter().map(|turn| turn.state.steps()).sum())
    }

    /// The number that a round is shown with. A marathon begun late has only its last rounds.
    pub fn number(&self, index: usize) -> usize {
        match &self.mode {
            Mode::OneLife => index + 1,
            Mode::Party(names) => index / names.len() + 1,
            _ => plan::ROUNDS.saturating_sub(self.turns.len()) + index + 1,
        }
    }

    /// The number of its last round, if that is known ahead.
    pub fn length(&self) -> Option<usize> {
        let last = self.turns.len().checked_sub(1).filter(|_| self.mode != Mode::OneLife)?;
        Some(self.number(last))
    }

    /// Whether it is something that a release could have written. What comes from outside must be.
    pub fn is_sound(&self) -> bool {
        let is_name = |name: &String| name.chars().count() <= LONGEST_NAME;
        let is_mode = match &self.mode {
            Mode::Daily(day) => *day <= LAST_DAY,
            Mode::Party(names) => party::SEATS.contains(&names.len()) && names.iter().all(is_name),
            Mode::Challenge(_, rival) => {
                is_name(&rival.name)
                    && rival.verdicts.len() == self.turns.len()
                    && rival.verdicts.iter().all(|verdict| verdict.points <= MOST_POINTS)
            }
            Mode::Marathon(_) | Mode::OneLife => true,
        };
        let is_turn = |Turn { ticket, state }: &Turn| {
            ticket.level <= 100 && ticket.game.len() <= 40 && state.result().points <= MOST_POINTS
        };
        is_mode && is_name(&self.player) && self.turns.iter().all(is_turn)
    }
}
