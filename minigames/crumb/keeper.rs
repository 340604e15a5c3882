//! Keeps one journey in the save as it is run, and makes its records.
//!
//! Time is never given back. A journey that is left in the middle of a stage starts that stage again
//! with the clock as it was, so leaving costs at least what a tumble does.

use super::BOSS;
use super::saved::{Journey, JourneyId, Records, Saved};
use super::tally::Tally;
use super::world::paint::GAG_TICKS;
use super::world::run::Run;
use super::world::scenery::{OLD_TRAIL, STAGES};
use crate::common::save::{Book, Merge, Pace, Store};
use std::cell::Cell;
use std::cmp::Reverse;

/// The most time that a browser can lose by crashing.
const KEEP_EVERY_TICKS: i32 = 60;

/// Dropping it keeps the time spent, which is what Quit does.
pub struct Keeper {
    book: Book,
    id: JourneyId,
    /// As the present stage began, but with its tumbles.
    start: Cell<Journey>,
    /// The ticks spent on the present stage.
    spent: Cell<i32>,
    /// What the save had when this tab last read or wrote it.
    kept: Cell<Option<Journey>>,
    stop: Cell<Option<Stop>>,
}

/// Why a journey cannot go on.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Stop {
    Home(Summary),
    /// Another tab, or an import, has run on or ended it.
    Overtaken,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Summary {
    pub journey: Journey,
    /// The records as they stand after it, if it was on the old trail.
    pub records: Option<Records>,
    pub is_fastest: bool,
    pub has_most_seeds: bool,
    pub is_best: bool,
}

/// The journeys that can be continued, the furthest first.
pub fn waiting(store: &Store) -> Vec<(JourneyId, Journey)> {
    let mut journeys: Vec<_> = store.read::<Saved>().journeys.clone().into_iter().collect();
    journeys.retain(|(_, journey)| usize::from(journey.stage) < STAGES.len());
    journeys.sort_by_key(|(_, journey)| Reverse(journey.rank()));
    journeys
}

impl Keeper {
    pub fn begin(book: &Book, mut id: JourneyId, trail: u32) -> Self {
        let saved = book.store.read::<Saved>();
        while saved.journeys.contains_key(&id) || saved.ended.contains(&id) {
            id = id.wrapping_add(1);
        }
        Self::new(book, id, Journey { trail, pace: book.pace, stage: 0, tally: Tally::default() })
    }

    /// The journey as it now stands, unless it is over.
    pub fn resume(book: &Book, id: JourneyId) -> Option<Self> {
        let (_, journey) = waiting(&book.store).into_iter().find(|(known, _)| *known == id)?;
        let keeper = Self::new(book, id, journey);
        keeper.kept.set(Some(journey));
        Some(keeper)
    }

    fn new(book: &Book, id: JourneyId, journey: Journey) -> Self {
        let (spent, kept, stop) = Default::default();
        Self { book: book.clone(), id, start: Cell::new(journey), spent, kept, stop }
    }

    pub fn id(&self) -> JourneyId {
        self.id
    }

    /// The journey as the present stage began, but with its tumbles.
    pub fn journey(&self) -> Journey {
        self.start.get()
    }

    pub fn stop(&self) -> Option<Stop> {
        self.stop.get()
    }

    pub fn tick(&self, run: &Run) {
        self.spent.set(run.tick);
        if self.book.pace == Pace::Relaxed {
            self.start.set(Journey { pace: Pace::Relaxed, ..self.journey() });
        }
        if run.tick % KEEP_EVERY_TICKS == 0 {
            self.keep();
        }
    }

    /// The clock runs through a tumble's gag, so that is paid for in advance.
    pub fn tumble(&self, run: &Run) {
        let mut journey = self.journey();
        journey.tally.tumbles = journey.tally.tumbles.saturating_add(1);
        self.start.set(journey);
        self.spent.set(run.tick + GAG_TICKS);
        self.keep();
    }

    pub fn finish_stage(&self, run: &Run) {
        let journey = self.journey();
        self.start.set(Journey {
            stage: journey.stage + 1,
            tally: journey.tally.with(run),
            ..journey
        });
        self.spent.set(0);
        self.keep();
    }

    pub fn keep(&self) {
        let start = self.journey();
        // With no stage done, a fresh start is the better way back in.
        if self.stop().is_some() || start.stage == 0 {
            return;
        }
        let journey = Journey { tally: start.tally.later(self.spent.get()), ..start };
        let (store, id) = (&self.book.store, self.id);
        if store.read::<Saved>().journeys.get(&id).copied() != self.kept.get() {
            self.stop.set(Some(Stop::Overtaken));
        } else if usize::from(journey.stage) == STAGES.len() {
            self.stop.set(Some(Stop::Home(self.come_home(journey))));
        } else {
            store.change(|saved: &mut Saved| saved.journeys.insert(id, journey));
            self.kept.set(Some(journey));
        }
    }

    fn come_home(&self, journey: Journey) -> Summary {
        let Journey { trail, pace, tally, .. } = journey;
        let book = Book { pace, ..self.book.clone() };
        let is_best = book.note_score(BOSS.round.id, tally.points());
        book.store.change(|saved: &mut Saved| {
            saved.end(self.id);
            let (is_timed, before) = (trail == OLD_TRAIL, saved.records.at(pace));
            if is_timed {
                let made = Records { least_tenths: Some(tally.tenths()), most_seeds: tally.seeds };
                saved.records.of(pace).merge(made);
            }
            let after = saved.records.at(pace);
            Summary {
                journey,
                records: is_timed.then_some(after),
                is_fastest: after.least_tenths != before.least_tenths,
                has_most_seeds: after.most_seeds != before.most_seeds,
                is_best,
            }
        })
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.keep();
    }
}
