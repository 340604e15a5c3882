//! A run that is over, and how it stands.

use crate::run::{Mode, Run};
use crate::save::{Attempt, Bests, Dailies, OwnRun};
use crate::shell::Shell;
use minigames::common::save::Book;

pub struct Finish {
    pub run: Run,
    pub score: u32,
    pub standing: Standing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Practice,
    NewBest,
    /// Short of this best score, or level with it.
    Behind(u32),
    Daily {
        day: u32,
        streak: u32,
    },
    /// A challenge or a party, which no record is kept of.
    Unranked,
    /// The player's last run, looked at again.
    Last,
    /// The same for their best of a kind.
    Best,
    /// A replay from a link or a file, which may be anyone's.
    Watched,
    /// The answer to a challenge, likewise.
    Answer,
}

impl Finish {
    pub fn new(run: Run, standing: Standing) -> Self {
        Self { score: run.score(), run, standing }
    }

    /// Closes a run that is over. `None` if it has no result to show.
    pub fn of(shell: &Shell, own: &OwnRun) -> Option<Self> {
        let (closed, Book { store, pace }) = (own.close(), own.book());
        let mode = own.run().mode.clone();
        let top = store.read::<Bests>().of(mode.kind(), pace);
        let standing = match (&mode, top) {
            _ if store.is_practice() => Standing::Practice,
            (&Mode::Daily(day), _) => {
                Standing::Daily { day, streak: Dailies::read(&store).streak(day, shell.now()) }
            }
            (_, Some(top)) if top.by == Some(own.id()) => Standing::NewBest,
            (_, Some(top)) => Standing::Behind(top.score),
            (_, None) => Standing::Unranked,
        };
        match (closed, mode) {
            (Some(run), _) => Some(Self::new(run, standing)),
            // Of a daily before the last, only the calendar has anything.
            (None, Mode::Daily(day)) => {
                Attempt::on(&store, day).map(|Attempt { score, pace, .. }| {
                    let run = Run { turns: Vec::new(), pace, ..own.run().clone() };
                    Self { run, score, standing }
                })
            }
            (None, _) => None,
        }
    }
}

impl Standing {
    /// Whether the run is known to be the player's own.
    pub fn is_own(self) -> bool {
        !matches!(self, Self::Watched | Self::Answer)
    }
}
