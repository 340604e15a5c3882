//! The points won on the letter's pages.

use crate::common::save::{Books, Merge, Names, Pace, Part};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const V1_PAGES: u8 = 24;

/// The best points of each page that has been won, by its number from 1.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
struct Bests(BTreeMap<u8, u8>);

impl Bests {
    fn raise(&mut self, page: u8, points: u8) {
        if points > self.0.get(&page).copied().unwrap_or(0) {
            self.0.insert(page, points);
        }
    }
}

impl Merge for Bests {
    fn merge(&mut self, theirs: Self) {
        theirs.0.into_iter().for_each(|(page, points)| self.raise(page, points));
    }
}

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Progress(Books<Bests>);

impl Part for Progress {
    const NAME: &str = "moon.pages";
}

impl Merge for Progress {
    fn merge(&mut self, theirs: Self) {
        self.0.merge(theirs.0);
    }
}

impl Progress {
    pub(super) fn from_v1(names: &Names) -> Self {
        let mut progress = Self::default();
        for pace in [Pace::Full, Pace::Relaxed] {
            for page in 1..=V1_PAGES {
                progress.note(pace, page, names.most(pace, &format!("moon.page{page}")));
            }
        }
        progress
    }

    pub fn note(&mut self, pace: Pace, page: u8, points: u32) {
        self.0.of(pace).raise(page, points.try_into().unwrap_or(u8::MAX));
    }

    /// The best that stands at a pace, or 0.
    pub fn points(&self, pace: Pace, page: u8) -> u32 {
        self.0.at(pace).0.get(&page).map_or(0, |&points| points.into())
    }

    pub fn total(&self, pace: Pace) -> u32 {
        self.0.at(pace).0.into_values().map(u32::from).sum()
    }

    /// Whether it has been won at either pace.
    pub fn is_solved(&self, page: u8) -> bool {
        self.points(Pace::Relaxed, page) > 0
    }

    pub fn is_open(&self, page: u8) -> bool {
        page <= 1 || self.is_solved(page) || self.is_solved(page - 1)
    }
}
