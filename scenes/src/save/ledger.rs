//! One line for every run that has ended, by its identity. So no run counts twice, and none that has
//! ended is offered again.

use crate::run::Kind;
use minigames::common::save::{Merge, Moment, Pace, Part, Store};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const DAY_SECONDS: u32 = 86_400;
/// The ledger is kept in pages, so that ten years of it make the end of a run no slower.
const DAYS_A_PAGE: u32 = 32;
const RECENT_RUNS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub enum RunId {
    /// A date's daily is one run in every tab and on every device.
    Daily(u32),
    /// When it began, in seconds since 1970, and a number drawn by lot.
    Begun(u32, u32),
}

impl RunId {
    pub fn key(self) -> String {
        match self {
            Self::Daily(day) => day.to_string(),
            Self::Begun(seconds, lot) => format!("{seconds}-{lot}"),
        }
    }

    pub(super) fn page(self) -> String {
        let day = match self {
            Self::Daily(day) => day,
            Self::Begun(seconds, _) => seconds / DAY_SECONDS,
        };
        (day / DAYS_A_PAGE).to_string()
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Line {
    pub kind: Kind,
    pub pace: Pace,
    pub score: u32,
    /// How many rounds it had begun. A copy that has gone further on another device is not ended.
    pub rounds: u32,
    /// Its place among the results, in seconds since 1970 or more. A run that left no result has none.
    pub order: Option<u32>,
    /// When a daily was begun, for the streak.
    pub begun: Option<Moment>,
}

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Page(pub(super) BTreeMap<RunId, Line>);

impl Part for Page {
    const NAME: &str = "ledger";
}

impl Merge for Page {
    fn merge(&mut self, theirs: Self) {
        Merge::merge(&mut self.0, theirs.0);
    }
}

impl Merge for Line {
    fn merge(&mut self, theirs: Self) {
        let merit = |line: &Self| (line.order.is_some() || line.kind == Kind::Daily, line.score);
        *self = Self {
            rounds: self.rounds.max(theirs.rounds),
            order: self.order.or(theirs.order),
            begun: self.begun.or(theirs.begun),
            ..if merit(&theirs) > merit(self) { theirs } else { *self }
        };
    }
}

pub fn line(store: &Store, id: RunId) -> Option<Line> {
    store.item::<Page>(&id.page())?.0.get(&id).copied()
}

pub fn note(store: &Store, id: RunId, line: Line) {
    store.offer(&id.page(), Page([(id, line)].into()));
}

pub fn lines(store: &Store) -> Vec<(RunId, Line)> {
    let mut lines = Vec::new();
    for (_, page) in store.items::<Page>() {
        lines.extend(page.0.iter().map(|(&id, &line)| (id, line)));
    }
    lines
}

/// The last results, oldest first.
pub fn recent(store: &Store) -> Vec<Line> {
    let mut results = lines(store);
    results.retain(|(_, line)| line.order.is_some());
    results.sort_unstable_by_key(|&(id, line)| (line.order, id));
    let earlier = results.len().saturating_sub(RECENT_RUNS);
    results.into_iter().skip(earlier).map(|(_, line)| line).collect()
}
