use super::Inputs;
use promenade::input::Logged;
use promenade::round::{Minigame, Ticket, Verdict};
use serde::{Deserialize, Serialize};

/// One round of a run.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub ticket: Ticket,
    pub state: State,
}

/// Links and the save hold these: add variants only at the end.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum State {
    Ahead,
    /// It has been seen, so it is never dealt again. It scores nothing unless it is judged.
    Shown,
    /// It has no inputs if it was skipped.
    Judged(Verdict, Option<Inputs>),
    /// Only its result is known, from a challenge's link.
    Reported(Verdict),
}

impl State {
    pub fn result(&self) -> Verdict {
        match *self {
            Self::Ahead | Self::Shown => Verdict::default(),
            Self::Judged(verdict, _) | Self::Reported(verdict) => verdict,
        }
    }

    /// How far a round has come.
    pub fn steps(&self) -> usize {
        match self {
            Self::Ahead => 0,
            Self::Shown => 1,
            Self::Reported(_) | Self::Judged(_, None) => 2,
            Self::Judged(_, Some(_)) => 3,
        }
    }
}

impl Turn {
    pub fn new(game: &Minigame, seed: u32, level: u8) -> Self {
        Self::of(game.ticket(seed, level))
    }

    pub fn of(ticket: Ticket) -> Self {
        Self { ticket, state: State::Ahead }
    }

    /// `None` in a link from a release that has more games.
    pub fn game(&self) -> Option<&'static Minigame> {
        crate::roster::find(&self.ticket.game)
    }

    pub fn result(&self) -> Verdict {
        self.state.result()
    }

    pub fn inputs(&self) -> Option<&[Logged]> {
        if let State::Judged(_, Some(Inputs(log))) = &self.state { Some(log) } else { None }
    }

    /// What it takes to play the round again. The error says why only its stored result is left.
    pub fn recording(&self) -> Result<(&'static Minigame, &[Logged]), &'static str> {
        let game = self.game().ok_or("This game is not in this version.")?;
        match &self.state {
            State::Ahead => Err("The run ended before this round."),
            State::Reported(_) => Err("A challenge's link has the scores, and not the moves."),
            State::Shown | State::Judged(_, None) => Err("This round was cut short."),
            _ if game.revision != self.ticket.revision => {
                Err("This game's rules have changed since.")
            }
            State::Judged(_, Some(Inputs(log))) => Ok((game, log)),
        }
    }
}
