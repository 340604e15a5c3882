//! The calendar of dailies, which is read from the ledger and the runs that wait.

use super::Waiting;
use super::ledger::{self, Line, RunId};
use minigames::common::save::{Merge, Moment, Pace, Store};
use std::collections::BTreeMap;

/// One day's attempt. It counts from its first round, so quitting neither loses it nor buys another.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Attempt {
    pub score: u32,
    pub pace: Pace,
    begun: Option<Moment>,
}

/// Every attempt, by its date in days since 1970.
pub struct Dailies(pub BTreeMap<u32, Attempt>);

impl Attempt {
    /// One date's, without reading the others.
    pub fn on(store: &Store, day: u32) -> Option<Self> {
        let id = RunId::Daily(day);
        let mut line = ledger::line(store, id);
        line.merge(store.item::<Waiting>(&id.key()).map(|waiting| waiting.line(None)));
        line.map(Self::of)
    }

    fn of(Line { score, pace, begun, .. }: Line) -> Self {
        Self { score, pace, begun }
    }
}

impl Merge for Attempt {
    fn merge(&mut self, theirs: Self) {
        if theirs.score > self.score {
            *self = theirs;
        }
    }
}

impl Dailies {
    pub fn read(store: &Store) -> Self {
        let waiting = Waiting::all(store).into_iter().map(|it| (it.id, it.line(None)));
        let mut days = BTreeMap::new();
        for (id, line) in ledger::lines(store).into_iter().chain(waiting) {
            if let RunId::Daily(day) = id {
                days.entry(day).or_insert(Attempt::of(line)).merge(Attempt::of(line));
            }
        }
        Self(days)
    }

    /// The days played in a row up to a date, which itself may be yet to be played.
    pub fn streak(&self, day: u32, now: Moment) -> u32 {
        let (mut later, mut streak) = ((day, Some(now)), 0);
        for (&day, attempt) in self.0.range(..=day).rev() {
            if !follows((day, attempt.begun), later) {
                break;
            }
            (later, streak) = ((day, attempt.begun), streak + 1);
        }
        streak
    }
}

/// Whether no day was missed between two dates. Crossing the date line skips one, so it is enough
/// that none was missed by the calendar of either place.
fn follows((day, first): (u32, Option<Moment>), (later, second): (u32, Option<Moment>)) -> bool {
    let is_skipped = |(first, second): (Moment, Moment)| {
        first.day_at(second) > day || second.day_at(first) < later
    };
    later - day <= 1 || (later - day == 2 && first.zip(second).is_some_and(is_skipped))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An hour of a date, by the clock of a place.
    fn at(day: u32, hour: u32, zone_hours: i16) -> Moment {
        let seconds =
            (3_600 * (24 * day + hour)).wrapping_add_signed(-3_600 * i32::from(zone_hours));
        Moment { seconds, zone_minutes: 60 * zone_hours }
    }

    fn played(moments: &[Moment]) -> Dailies {
        let attempt =
            |&at: &Moment| (at.day(), Attempt { score: 0, pace: Pace::Full, begun: Some(at) });
        Dailies(moments.iter().map(attempt).collect())
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let dailies = played(&[3, 5, 6, 7, 10].map(|day| at(day, 23, 2)));
        assert_eq!(
            [2, 3, 4, 6, 7, 8, 9, 10, 12].map(|day| dailies.streak(day, at(day, 0, 2))),
            [0, 1, 1, 2, 3, 3, 0, 1, 0]
        );
    }

    #[test]
    fn a_date_that_the_date_line_took_breaks_no_streak() {
        const LOS_ANGELES: i16 = -8;
        const SYDNEY: i16 = 11;
        for hour in [0, 21] {
            let before = [at(9, 12, LOS_ANGELES), at(10, hour, LOS_ANGELES)];
            assert_eq!(played(&before).streak(12, at(12, 9, SYDNEY)), 2);
            let after = played(&[before[0], before[1], at(12, 9, SYDNEY)]);
            assert_eq!([13, 14].map(|day| after.streak(day, at(day, 9, SYDNEY))), [3, 0]);
            assert_eq!(played(&before).streak(13, at(13, 9, SYDNEY)), 0);
        }
    }
}
