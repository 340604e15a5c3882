use super::RunId;
use crate::run::Kind;
use minigames::common::save::{Books, Merge, Pace, Part};
use serde::{Deserialize, Serialize};

/// The best score of each kind of run, in the order of [`Kind`]. A challenge has none, since its
/// rounds can be learnt by heart, and nor has a party.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Bests([Books<Top>; 5]);

#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Top {
    pub score: u32,
    /// So that a run knows the record for its own, whichever tab set it.
    pub by: Option<RunId>,
}

impl Bests {
    pub fn of(&self, kind: Kind, pace: Pace) -> Option<Top> {
        self.0.get(kind as usize).map(|books| books.at(pace))
    }

    pub(super) fn note(&mut self, kind: Kind, pace: Pace, score: u32, by: Option<RunId>) {
        if let Some(books) = self.0.get_mut(kind as usize) {
            books.of(pace).merge(Top { score, by });
        }
    }
}

impl Part for Bests {
    const NAME: &str = "bests";
}

impl Merge for Bests {
    fn merge(&mut self, theirs: Self) {
        self.0.iter_mut().zip(theirs.0).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

impl Merge for Top {
    fn merge(&mut self, theirs: Self) {
        if theirs.score > self.score {
            *self = theirs;
        }
    }
}
