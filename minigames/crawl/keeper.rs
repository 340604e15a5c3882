//! Keeps one run in the save as it is played, and makes its records.

use super::BOSS;
use super::saved::{Ending, Feats, Records, Run, RunId, Saved};
use super::world::{End, Hero, World};
use crate::common::save::{Book, Merge, Pace, Section, Store};

const FLOOR_POINTS: u32 = 500;
const KILL_POINTS: u32 = 15;
const WIN_POINTS: u32 = 2_200;
const HEART_POINTS: u32 = 50;

pub struct Keeper {
    book: Book,
    /// The run as this tab last read or wrote it. A new one has no home until its first action.
    kept: Option<(RunId, Run)>,
    /// Why the run cannot go on, once it cannot.
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Stop {
    Ended(Summary),
    /// Another tab, or an import, has played on or ended it.
    Overtaken,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Summary {
    pub score: u32,
    pub is_best: bool,
    /// Of the book that took the records.
    pub pace: Pace,
}

/// An unfinished run, to be shown.
pub struct Waiting {
    pub id: RunId,
    pub pace: Pace,
    pub hero: Hero,
}

/// The runs that can be continued, the furthest first.
pub fn waiting(store: &Store) -> Vec<Waiting> {
    let mut runs: Vec<_> = Saved::read(store).runs.into_iter().collect();
    runs.sort_by(|(_, one), (_, other)| other.rank().cmp(&one.rank()));
    let open = |(id, run): (_, Run)| Some(Waiting { id, pace: run.pace, hero: run.world()?.hero });
    runs.into_iter().filter_map(open).collect()
}

impl Keeper {
    pub fn new(book: &Book) -> Self {
        Self { book: book.clone(), kept: None, stop: None }
    }

    /// The run as it now stands, unless it is over.
    pub fn resume(book: &Book, id: RunId) -> Option<(Self, World)> {
        let run = Saved::read(&book.store).runs.remove(&id)?;
        let world = run.world()?;
        Some((Self { kept: Some((id, run)), ..Self::new(book) }, world))
    }

    pub fn id(&self) -> Option<RunId> {
        self.kept.as_ref().map(|(id, _)| *id)
    }

    /// Keeps the hero's last action with all that must follow from it, so a death is on record before
    /// the blow is seen. Says whether the run is still this tab's.
    pub fn keep(&mut self, world: &World) -> bool {
        if self.stop.is_none() {
            self.stop = if self.is_overtaken() { Some(Stop::Overtaken) } else { self.write(world) };
        }
        self.stop != Some(Stop::Overtaken)
    }

    /// Ends a waiting run, with the score and the floor that it has reached.
    pub fn give_up(book: &Book, id: RunId) {
        if let Some((Self { kept: Some((_, run)), .. }, world)) = Self::resume(book, id) {
            end(&Book { pace: run.pace, ..book.clone() }, id, &world.settled());
        }
    }

    fn is_overtaken(&self) -> bool {
        let store = &self.book.store;
        self.kept.as_ref().is_some_and(|(id, run)| {
            store.item::<Run>(&id.to_string()).as_deref() != Some(run)
                || store.read::<Records>().ended.contains_key(id)
        })
    }

    fn write(&mut self, world: &World) -> Option<Stop> {
        if self.kept.as_ref().is_some_and(|(_, run)| run.pace == Pace::Relaxed) {
            self.book.pace = Pace::Relaxed;
        }
        let (book, world) = (&self.book, world.settled());
        let id = self.id().unwrap_or_else(|| unused_id(&book.store, world.hero.seed));
        if world.end.is_some() {
            return Some(Stop::Ended(end(book, id, &world)));
        }
        note_floor(book, &world.hero);
        let run = Run { pace: book.pace, log: world.log };
        book.store.put(&id.to_string(), run.clone());
        self.kept = Some((id, run));
        None
    }
}

fn unused_id(store: &Store, seed: u32) -> RunId {
    let (Saved { records, runs }, mut id) = (Saved::read(store), seed);
    while runs.contains_key(&id) || records.ended.contains_key(&id) {
        id = id.wrapping_add(1);
    }
    id
}

fn note_floor(book: &Book, hero: &Hero) {
    let deepest_floor = hero.depth as u32 + 1;
    // A change copies the records, which most steps have no need of.
    if deepest_floor > book.store.read::<Records>().feats.at(book.pace).deepest_floor {
        let feats = Feats { deepest_floor, ..Feats::default() };
        book.store.change(|records: &mut Records| records.feats.of(book.pace).merge(feats));
    }
}

fn end(book: &Book, id: RunId, world: &World) -> Summary {
    let Hero { depth, kills, ref hearts, .. } = world.hero;
    let (mut score, mut ending) = (depth as u32 * FLOOR_POINTS + kills * KILL_POINTS, Ending::Lost);
    if world.end == Some(End::Won) {
        score += WIN_POINTS + HEART_POINTS * hearts.0.len() as u32;
        ending = Ending::win(book.pace);
    }
    let is_best = book.note_score(BOSS.round.id, score);
    note_floor(book, &world.hero);
    book.store.change(|records: &mut Records| records.ended.insert(id, ending));
    book.store.retire::<Run>(&id.to_string());
    Summary { score, is_best, pace: book.pace }
}
