//! A run as data. Every mode, link and replay is one, and `docs/formats.md` describes how it is stored.

mod difficulty;
pub mod plan;

pub use difficulty::Difficulty;

use promenade::input::Logged;
use promenade::round::{Minigame, Ticket, Verdict};
use serde::{Deserialize, Serialize};

/// Links hold these: add variants only at the end.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Mode {
    Marathon(Difficulty),
    /// A friend's marathon, and whether they played it at the relaxed pace.
    Challenge(Difficulty, bool),
    /// The marathon of a date, in days since 1970.
    Daily(u32),
    OneLife,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Run {
    pub mode: Mode,
    pub seed: u32,
    pub relaxed: bool,
    pub turns: Vec<Turn>,
}

/// One round of a run.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub ticket: Ticket,
    /// `None` until it has begun.
    pub verdict: Option<Verdict>,
    /// `None` unless it was played to the end of its exit.
    pub inputs: Option<Vec<Logged>>,
    /// How the sender of a challenge did.
    pub rival: Option<Verdict>,
}

/// A run that is over, as the outro shows it.
pub struct Finish {
    pub run: Run,
    pub score: u32,
    /// How the score stands, such as "new best".
    pub standing: String,
}

impl Run {
    /// The rounds of a mode, none of them played.
    pub fn new(mode: Mode, seed: u32, relaxed: bool) -> Self {
        let turns = plan::marathon(minigames::ALL, minigames::BOSSES, mode.difficulty(), seed);
        Self { mode, seed, relaxed, turns }
    }

    /// The index of the first round that has not begun.
    pub fn next(&self) -> Option<usize> {
        self.turns.iter().position(|turn| turn.verdict.is_none())
    }

    pub fn score(&self) -> u32 {
        self.score_before(self.turns.len())
    }

    pub fn score_before(&self, index: usize) -> u32 {
        self.turns.iter().take(index).map(|turn| turn.result().points).sum()
    }

    /// The rival's points in the rounds that have begun.
    pub fn rival_score(&self) -> u32 {
        self.turns
            .iter()
            .filter_map(|turn| turn.verdict.and(turn.rival))
            .map(|rival| rival.points)
            .sum()
    }

    /// The number that a round is shown with. A marathon begun late has only its last rounds.
    pub fn number(&self, index: usize) -> usize {
        let missing = if self.mode == Mode::OneLife {
            0
        } else {
            plan::ROUNDS.saturating_sub(self.turns.len())
        };
        missing + index + 1
    }

    pub fn finish(self, standing: &str) -> Finish {
        Finish { score: self.score(), run: self, standing: standing.to_owned() }
    }
}

impl Mode {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Marathon(difficulty) | Self::Challenge(difficulty, _) => difficulty,
            Self::Daily(_) | Self::OneLife => Difficulty::Medium,
        }
    }

    /// Its place in [`KINDS`]. The save holds these numbers.
    pub fn kind(self) -> usize {
        match self {
            Self::Marathon(difficulty) => difficulty as usize,
            Self::OneLife => 3,
            Self::Daily(_) => 4,
            Self::Challenge(..) => 5,
        }
    }
}

/// Each kind of run: its name in the save, and on screen.
pub const KINDS: [(&str, &str); 6] = [
    ("easy", "Easy"),
    ("medium", "Medium"),
    ("hard", "Hard"),
    ("life", "One Life"),
    ("daily", "Daily"),
    ("challenge", "Challenge"),
];

impl Turn {
    pub fn new(game: &Minigame, seed: u32, level: u8) -> Self {
        Self::of(game.ticket(seed, level))
    }

    pub fn of(ticket: Ticket) -> Self {
        Self { ticket, verdict: None, inputs: None, rival: None }
    }

    /// `None` in a link from a release that has more games.
    pub fn game(&self) -> Option<&'static Minigame> {
        crate::address::find_game(&self.ticket.game)
    }

    pub fn result(&self) -> Verdict {
        self.verdict.unwrap_or_default()
    }

    /// What it takes to play the round again. The error says why only its stored result is left.
    pub fn recording(&self) -> Result<(&'static Minigame, &[Logged]), &'static str> {
        match (self.game(), &self.inputs) {
            (None, _) => Err("This game is not in this version."),
            (Some(game), _) if game.revision != self.ticket.revision => {
                Err("This game's rules have changed since.")
            }
            (Some(_), None) => Err("This round was cut short."),
            (Some(game), Some(inputs)) => Ok((game, inputs)),
        }
    }
}
