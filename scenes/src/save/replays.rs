//! The runs that are kept whole after they are over.

use super::RunId;
use crate::run::{Kind, Run};
use minigames::common::save::{Merge, Pace, Part, Store};
use serde::{Deserialize, Serialize};

/// The last run, or the daily of the last date.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Latest {
    pub id: RunId,
    pub(super) order: u32,
    pub run: Run,
}

/// The best run of one kind at one pace.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Best(pub Run);

impl Latest {
    pub const RUN: &str = "run";
    pub const DAILY: &str = "daily";

    /// A run that is over, if it is one of the two.
    pub fn find(store: &Store, id: RunId) -> Option<Run> {
        let of = |key| store.item::<Self>(key).filter(|latest| latest.id == id);
        of(Self::RUN).or_else(|| of(Self::DAILY)).map(|latest| latest.run.clone())
    }
}

impl Part for Latest {
    const NAME: &str = "last";
}

impl Merge for Latest {
    fn merge(&mut self, theirs: Self) {
        if (theirs.order, theirs.id, theirs.run.reach()) > (self.order, self.id, self.run.reach()) {
            *self = theirs;
        }
    }
}

impl Best {
    pub(super) fn key(kind: Kind, pace: Pace) -> String {
        match pace {
            Pace::Full => kind.id().to_owned(),
            Pace::Relaxed => format!("{}-relaxed", kind.id()),
        }
    }

    /// The one that stands at a pace.
    pub fn of(store: &Store, kind: Kind, pace: Pace) -> Option<Run> {
        let at = |pace| store.item::<Self>(&Self::key(kind, pace)).as_deref().cloned();
        let mut best = at(Pace::Full);
        best.merge(at(pace));
        best.map(|best| best.0)
    }
}

impl Part for Best {
    const NAME: &str = "best";
}

impl Merge for Best {
    fn merge(&mut self, theirs: Self) {
        if theirs.0.reach() > self.0.reach() {
            *self = theirs;
        }
    }
}
