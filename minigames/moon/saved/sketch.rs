//! What the player has done on one page or level: their lines, the hint, and wins.

use crate::common::code;
use crate::common::save::{Merge, Part};
use crate::moon::drawing::{SIDE, Stroke};
use promenade::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// How long a hint stands: long enough to have slept on it.
pub const HINT_HOURS: u32 = 12;
const HOUR_SECONDS: u32 = 3_600;
/// Points are kept in whole steps, of which a stage unit has this many.
const STEPS: f32 = 16.0;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub(super) struct Line(Vec<[u16; 2]>);

impl Line {
    pub fn of(stroke: &Stroke) -> Self {
        let steps = |at: &Vec2| (at * STEPS).round().to_array().map(|along| along as u16);
        Self(stroke.points.iter().map(steps).collect())
    }

    pub fn stroke(&self) -> Stroke {
        let place = |&[x, y]: &[u16; 2]| (vec2(x.into(), y.into()) / STEPS).min(Vec2::splat(SIDE));
        Stroke::chalk(self.0.iter().map(place).collect())
    }

    pub fn key(&self) -> u32 {
        code::checksum(&code::encode(0, self))
    }
}

/// The story of one line. Of two copies the greater is kept, which is the one that knows more of it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
struct Mark {
    /// How often it has been drawn or rubbed out.
    changes: u32,
    /// Whether it was drawn while the hint stood.
    is_traced: bool,
    /// How many lines had been drawn before it.
    order: u32,
    /// A rubbed-out line leaves its mark, so that an older copy does not bring it back.
    line: Option<Line>,
}

impl Merge for Mark {
    fn merge(&mut self, theirs: Self) {
        if theirs > *self {
            *self = theirs;
        }
    }
}

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Sketch {
    marks: BTreeMap<u32, Mark>,
    /// When the hint was last asked for, in seconds since 1970.
    pub(super) hinted: Option<u32>,
    /// The fingerprints of the versions of a level that have been won.
    pub(super) won: BTreeSet<u32>,
}

impl Part for Sketch {
    const NAME: &str = "moon.lines";
}

impl Merge for Sketch {
    fn merge(&mut self, theirs: Self) {
        Merge::merge(&mut self.marks, theirs.marks);
        self.hinted = self.hinted.max(theirs.hinted);
        self.won.extend(theirs.won);
    }
}

impl Sketch {
    /// In the order that they were first drawn.
    pub(super) fn lines(&self) -> Vec<&Line> {
        let mut marks: Vec<&Mark> = self.marks.values().collect();
        marks.sort_by_key(|mark| mark.order);
        marks.into_iter().filter_map(|mark| mark.line.as_ref()).collect()
    }

    /// Puts a line on the page, or with `None` rubs it out.
    pub(super) fn set(&mut self, key: u32, line: Option<Line>) {
        let order = self.marks.len() as u32;
        let unseen = Mark { changes: 0, is_traced: false, order, line: None };
        let mark = self.marks.entry(key).or_insert(unseen);
        (mark.changes, mark.line) = (mark.changes.saturating_add(1), line);
    }

    pub(super) fn draw(&mut self, line: Line, is_traced: bool) {
        let key = line.key();
        self.set(key, Some(line));
        self.marks.entry(key).and_modify(|mark| mark.is_traced = is_traced);
    }

    pub(super) fn is_traced(&self, key: u32) -> bool {
        self.marks.get(&key).is_some_and(|mark| mark.is_traced)
    }

    /// Either way from the hint, or one taken by a clock that was far ahead would stand for ever.
    pub(super) fn hint_stands(&self, seconds: u32) -> bool {
        self.hinted.is_some_and(|then| then.abs_diff(seconds) < HINT_HOURS * HOUR_SECONDS)
    }
}
