//! Records, which are kept apart for each pace.

use super::{Merge, Part, Store};
use promenade::round::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Links hold it as version 1 did its `relaxed` flag, so the order stays.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Full,
    Relaxed,
}

/// Some records for each pace.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Books<T> {
    pub full: T,
    pub relaxed: T,
}

impl<T> Books<T> {
    pub fn from_fn(mut make: impl FnMut(Pace) -> T) -> Self {
        Self { full: make(Pace::Full), relaxed: make(Pace::Relaxed) }
    }

    /// Where a result at this pace is written.
    pub fn of(&mut self, pace: Pace) -> &mut T {
        match pace {
            Pace::Full => &mut self.full,
            Pace::Relaxed => &mut self.relaxed,
        }
    }
}

impl<T: Merge + Clone> Books<T> {
    /// The records that stand at a pace. Those made at full pace count at the relaxed pace too.
    pub fn at(&self, pace: Pace) -> T {
        let mut records = self.full.clone();
        if pace == Pace::Relaxed {
            records.merge(self.relaxed.clone());
        }
        records
    }
}

impl<T: Merge> Merge for Books<T> {
    fn merge(&mut self, theirs: Self) {
        self.full.merge(theirs.full);
        self.relaxed.merge(theirs.relaxed);
    }
}

/// The terms of whatever is being played: its pace, and the save that takes its results.
#[derive(Clone)]
pub struct Book {
    pub store: Store,
    pub pace: Pace,
}

/// What has been done in one game.
#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The best round of a quick game, or the best full-length score of a boss.
    pub best: u32,
    /// The highest level at which a quick game was won.
    pub won_level: Option<u8>,
}

impl Merge for Record {
    fn merge(&mut self, theirs: Self) {
        self.best = self.best.max(theirs.best);
        self.won_level = self.won_level.max(theirs.won_level);
    }
}

/// Each game's records by its id, those of games that this release lacks too.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Scores(pub BTreeMap<String, Books<Record>>);

impl Part for Scores {
    const NAME: &str = "scores";
}

impl Merge for Scores {
    fn merge(&mut self, theirs: Self) {
        Merge::merge(&mut self.0, theirs.0);
    }
}

impl Scores {
    pub fn of(&self, game: &str, pace: Pace) -> Record {
        self.0.get(game).map(|books| books.at(pace)).unwrap_or_default()
    }

    pub fn note(&mut self, game: &str, pace: Pace, record: Record) {
        if record != Record::default() {
            self.0.entry(game.to_owned()).or_default().of(pace).merge(record);
        }
    }
}

impl Book {
    pub fn is_practice(&self) -> bool {
        self.store.is_practice()
    }

    pub fn record(&self, game: &str) -> Record {
        self.store.read::<Scores>().of(game, self.pace)
    }

    /// Offers a boss's full-length score, and says whether it is a new best.
    pub fn note_score(&self, game: &str, points: u32) -> bool {
        let is_best = points > self.record(game).best;
        self.note(game, Record { best: points, won_level: None });
        is_best
    }

    /// Offers a round of a quick game.
    pub fn note_round(&self, game: &str, level: u8, verdict: Verdict) {
        self.note(game, Record { best: verdict.points, won_level: verdict.won.then_some(level) });
    }

    fn note(&self, game: &str, record: Record) {
        self.store.change(|scores: &mut Scores| scores.note(game, self.pace, record));
    }
}
