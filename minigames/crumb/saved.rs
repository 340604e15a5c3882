//! What is kept between visits.

use super::tally::Tally;
use crate::common::save::{Books, Merge, Names, Pace, Part};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Drawn at random as a journey begins.
pub type JourneyId = u32;

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub records: Books<Records>,
    /// Those with a stage behind them and one ahead.
    pub journeys: BTreeMap<JourneyId, Journey>,
    /// Those that got home or were given up, so that an older export does not bring them back.
    pub ended: BTreeSet<JourneyId>,
}

/// Of whole journeys on the old trail.
#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Records {
    pub least_tenths: Option<u32>,
    pub most_seeds: u32,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Journey {
    /// The seed of its five courses.
    pub trail: u32,
    /// Relaxed, if any of it was run at that pace.
    pub pace: Pace,
    /// How many stages are done.
    pub stage: u8,
    /// All the time and tumbles so far, and the seeds of the stages that are done.
    pub tally: Tally,
}

impl Saved {
    pub fn from_v1(names: &Names) -> Self {
        let records = Books::from_fn(|pace| Records {
            least_tenths: names.least(pace, "crumb.time"),
            most_seeds: names.most(pace, "crumb.seeds"),
        });
        Self { records, ..Self::default() }
    }

    pub fn end(&mut self, id: JourneyId) {
        self.journeys.remove(&id);
        self.ended.insert(id);
    }
}

impl Part for Saved {
    const NAME: &str = "crumb";
}

impl Merge for Saved {
    fn merge(&mut self, theirs: Self) {
        self.records.merge(theirs.records);
        Merge::merge(&mut self.journeys, theirs.journeys);
        self.ended.extend(theirs.ended);
        self.journeys.retain(|id, _| !self.ended.contains(id));
    }
}

impl Merge for Records {
    fn merge(&mut self, theirs: Self) {
        self.least_tenths = self.least_tenths.into_iter().chain(theirs.least_tenths).min();
        self.most_seeds = self.most_seeds.max(theirs.most_seeds);
    }
}

impl Journey {
    /// Orders any two copies, the later last: by stages done, and then by time spent.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.stage, self.tally, self.pace == Pace::Relaxed, self.trail)
    }
}

impl Merge for Journey {
    fn merge(&mut self, theirs: Self) {
        if theirs.rank() > self.rank() {
            *self = theirs;
        }
    }
}
