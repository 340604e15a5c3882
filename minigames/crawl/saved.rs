//! What is kept between visits. Each unfinished run has a key of its own, so a step writes no more
//! than that run.

use super::world::World;
use crate::common::code;
use crate::common::save::{Books, Merge, Names, Pace, Part, Section, Store};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Of a run as text, which links and saves of version 1 hold.
const TEXT_VERSION: u8 = 1;

/// It is the seed of the run's dungeon, or the next number after it that no run had.
pub type RunId = u32;

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub records: Records,
    /// The unfinished runs.
    pub runs: BTreeMap<RunId, Run>,
}

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Records {
    pub feats: Books<Feats>,
    /// Every run that is over. Wins are counted from it, so none can count twice.
    pub ended: BTreeMap<RunId, Ending>,
}

#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Feats {
    /// From 1.
    pub deepest_floor: u32,
    /// Those of version 1, which only counted them.
    pub early_wins: u32,
}

/// From worst to best: if two devices have ended one run, the better ending stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub enum Ending {
    /// By a death, or by giving it up.
    Lost,
    WonRelaxed,
    Won,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Run {
    /// Relaxed, if any action was taken at that pace.
    pub pace: Pace,
    /// For [`World::resume`].
    pub log: Vec<u32>,
}

impl Saved {
    pub fn from_v1(names: &Names) -> Self {
        let feats = Books::from_fn(|pace| Feats {
            deepest_floor: names.most(pace, "crawl.depth"),
            early_wins: names.most(pace, "crawl.wins"),
        });
        let run = names.text("crawl.run").and_then(Run::from_text);
        let known = run.and_then(|run| Some((run.world()?.hero.seed, run)));
        Self {
            records: Records { feats, ended: BTreeMap::new() },
            runs: known.into_iter().collect(),
        }
    }
}

impl Section for Saved {
    fn read(store: &Store) -> Self {
        let records = Records::read(store);
        let runs = stored_runs(store).filter(|(id, _)| !records.ended.contains_key(id)).collect();
        Self { records, runs }
    }

    fn add_to(self, store: &Store) {
        self.records.add_to(store);
        let records = store.read::<Records>();
        for (id, run) in self.runs.into_iter().filter(|(id, _)| !records.ended.contains_key(id)) {
            store.offer(&id.to_string(), run);
        }
        for (id, _) in stored_runs(store).filter(|(id, _)| records.ended.contains_key(id)) {
            store.retire::<Run>(&id.to_string());
        }
    }
}

fn stored_runs(store: &Store) -> impl Iterator<Item = (RunId, Run)> {
    let items = store.items::<Run>().into_iter();
    items.filter_map(|(id, run)| Some((id.parse().ok()?, Run::clone(&run))))
}

impl Records {
    /// Wins at full pace count at the relaxed pace too.
    pub fn wins(&self, pace: Pace) -> u32 {
        let wins = self.ended.values().filter(|&&ending| ending >= Ending::win(pace)).count();
        self.feats.at(pace).early_wins.saturating_add(wins as u32)
    }
}

impl Part for Records {
    const NAME: &str = "crawl";
}

impl Merge for Records {
    fn merge(&mut self, theirs: Self) {
        self.feats.merge(theirs.feats);
        Merge::merge(&mut self.ended, theirs.ended);
    }
}

impl Merge for Feats {
    fn merge(&mut self, theirs: Self) {
        self.deepest_floor = self.deepest_floor.max(theirs.deepest_floor);
        self.early_wins = self.early_wins.max(theirs.early_wins);
    }
}

impl Ending {
    pub fn win(pace: Pace) -> Self {
        match pace {
            Pace::Full => Self::Won,
            Pace::Relaxed => Self::WonRelaxed,
        }
    }
}

impl Merge for Ending {
    fn merge(&mut self, theirs: Self) {
        *self = theirs.max(*self);
    }
}

impl Run {
    pub fn from_text(text: &str) -> Option<Self> {
        Some(Self { pace: Pace::Full, log: code::decode(TEXT_VERSION, text).ok()? })
    }

    /// None if the run is damaged.
    pub fn world(&self) -> Option<World> {
        World::resume(&self.log)
    }

    /// Orders any two copies, the one that has gone further last.
    pub fn rank(&self) -> impl Ord {
        (World::progress(&self.log), &self.log, self.pace == Pace::Relaxed)
    }
}

impl Part for Run {
    const NAME: &str = "crawl-run";
}

impl Merge for Run {
    fn merge(&mut self, theirs: Self) {
        if theirs.rank() > self.rank() {
            *self = theirs;
        }
    }
}
