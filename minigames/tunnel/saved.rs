//! What is kept between visits. The tape is far the larger part, and has a key of its own.

use super::grade::Grade;
use crate::common::save::{Books, Merge, Names, Pace, Part, Section, Store};
use serde::{Deserialize, Serialize};
use std::ops::Index;

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub records: Records,
    pub last: LastRace,
}

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Records {
    pub scores: Books<ByGrade>,
    /// The furthest reached at either pace, since a race may start there at either.
    pub zones: ByGrade,
}

/// For Normal, Hard and Extreme, a number of which more is better.
#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct ByGrade(pub [u32; Grade::ALL.len()]);

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct LastRace {
    /// As text, which has the version of the rules that it was flown under.
    pub tape: Option<String>,
}

impl Saved {
    pub fn from_v1(names: &Names) -> Self {
        let by_grade = |pace, suffix| {
            ByGrade(
                Grade::ALL.map(|grade| names.most(pace, &format!("tunnel.{}{suffix}", grade.id()))),
            )
        };
        let scores = Books::from_fn(|pace| by_grade(pace, ""));
        let zones = Books::from_fn(|pace| by_grade(pace, "-zone")).at(Pace::Relaxed);
        let tape = names.text("tunnel.last").map(str::to_owned);
        Self { records: Records { scores, zones }, last: LastRace { tape } }
    }
}

impl Section for Saved {
    fn read(store: &Store) -> Self {
        Self { records: Records::read(store), last: LastRace::read(store) }
    }

    fn add_to(self, store: &Store) {
        self.records.add_to(store);
        self.last.add_to(store);
    }
}

impl Part for Records {
    const NAME: &str = "tunnel";
}

impl Merge for Records {
    fn merge(&mut self, theirs: Self) {
        self.scores.merge(theirs.scores);
        self.zones.merge(theirs.zones);
    }
}

impl ByGrade {
    pub fn raise(&mut self, grade: Grade, value: u32) {
        self.0[grade as usize] = self[grade].max(value);
    }
}

impl Index<Grade> for ByGrade {
    type Output = u32;

    fn index(&self, grade: Grade) -> &u32 {
        &self.0[grade as usize]
    }
}

impl Merge for ByGrade {
    fn merge(&mut self, theirs: Self) {
        Grade::ALL.into_iter().for_each(|grade| self.raise(grade, theirs[grade]));
    }
}

impl Part for LastRace {
    const NAME: &str = "tunnel-tape";
}

impl Merge for LastRace {
    fn merge(&mut self, theirs: Self) {
        self.tape = self.tape.take().or(theirs.tape);
    }
}
