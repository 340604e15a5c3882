//! A run's home in the save, from its first round until its outro, and how it enters the records.

use super::ledger::{self, Line, RunId};
use super::{Best, Bests, Latest};
use crate::run::{Kind, Run};
use minigames::common::save::{Merge, Moment, Part, Store};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Waiting {
    pub id: RunId,
    pub(super) begun: Option<Moment>,
    /// When it was last taken up, in seconds since 1970 or more.
    pub(super) touched: u32,
    pub(super) is_given_up: bool,
    pub run: Run,
}

impl Part for Waiting {
    const NAME: &str = "run";
}

impl Merge for Waiting {
    fn merge(&mut self, theirs: Self) {
        let touched = self.touched.max(theirs.touched);
        if (theirs.run.reach(), theirs.is_given_up) > (self.run.reach(), self.is_given_up) {
            *self = theirs;
        }
        self.touched = touched;
    }
}

impl Waiting {
    /// The one that was played last comes first.
    pub fn all(store: &Store) -> Vec<Rc<Self>> {
        let mut all: Vec<_> = store.items::<Self>().into_iter().map(|(_, it)| it).collect();
        all.sort_unstable_by_key(|it| std::cmp::Reverse((it.touched, it.id)));
        all
    }

    /// Whether only its outro is left.
    pub fn is_over(&self) -> bool {
        self.is_given_up || self.run.is_over()
    }

    /// Records each run that was left before its outro, and drops those that have ended elsewhere.
    pub fn settle(store: &Store) {
        for waiting in Self::all(store).iter().rev() {
            waiting.record(store);
            if !waiting.is_over() && waiting.has_ended(store) {
                store.retire::<Self>(&waiting.id.key());
            }
        }
    }

    /// Adds a run from another save, unless it has ended here.
    pub(super) fn take_in(self, store: &Store) {
        let key = self.id.key();
        let is_wanted = store.item::<Self>(&key).is_some() || !self.has_ended(store);
        // First, since a copy that is here may have more points and take its place.
        self.record(store);
        if is_wanted {
            store.offer(&key, self);
        }
    }

    /// Whether the ledger has this run as ended, at this round or later.
    pub(super) fn has_ended(&self, store: &Store) -> bool {
        ledger::line(store, self.id).is_some_and(|line| line.rounds as usize >= self.run.begun())
    }

    /// Whether its score is a result as it stands.
    pub(super) fn counts(&self) -> bool {
        self.run.is_over() || self.run.mode.counts_as_it_goes()
    }

    pub(super) fn record_best(&self, store: &Store) {
        let Self { id, run, .. } = self;
        if self.counts() {
            store.change(|bests: &mut Bests| {
                bests.note(run.mode.kind(), run.pace, run.score(), Some(*id))
            });
        }
    }

    /// Enters all that it has earned so far. Doing so again changes nothing, so any tab may.
    pub(super) fn record(&self, store: &Store) {
        let (id, kind, is_over) = (&self.id, self.run.mode.kind(), self.is_over());
        self.record_best(store);
        if is_over && self.counts() && kind != Kind::Party {
            self.record_result(store);
        } else if is_over || (kind == Kind::Daily && self.has_ended(store)) {
            ledger::note(store, *id, self.line(None));
        }
    }

    fn record_result(&self, store: &Store) {
        let Self { id, run, .. } = self.clone();
        // Later than the last even if the clock was set back, or two runs end in one second.
        let next = || {
            let last = store.item::<Latest>(Latest::RUN);
            self.touched.max(last.map_or(0, |last| last.order.saturating_add(1)))
        };
        let order = ledger::line(store, id).and_then(|line| line.order).unwrap_or_else(next);
        ledger::note(store, id, self.line(Some(order)));
        store.offer(&Best::key(run.mode.kind(), run.pace), Best(run.clone()));
        if let RunId::Daily(day) = id {
            store.offer(Latest::DAILY, Latest { id, order: day, run: run.clone() });
        }
        store.offer(Latest::RUN, Latest { id, order, run });
    }

    pub(super) fn line(&self, order: Option<u32>) -> Line {
        let Self { run, begun, .. } = self;
        let (kind, rounds) = (run.mode.kind(), run.begun() as u32);
        Line { kind, pace: run.pace, score: run.score(), rounds, order, begun: *begun }
    }
}
