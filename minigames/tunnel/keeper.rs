//! Tapes one race, and keeps it in the save however it comes to an end.

use super::BOSS;
use super::grade::Grade;
use super::rules::{World, ship::Intent};
use super::saved::{LastRace, Records};
use super::tape::Tape;
use crate::common::save::Book;
use std::cell::{Cell, RefCell};

/// Dropping it keeps the race as it stands, which is what Quit does.
pub struct Keeper<'a> {
    book: &'a Book,
    world: &'a RefCell<World>,
    grade: Grade,
    tape: RefCell<Tape>,
    /// The grade's record before this race, which may raise it more than once.
    to_beat: u32,
    /// The tick and the zone that the save has.
    kept: Cell<(u32, u32)>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Summary {
    pub score: u32,
    pub zone: u32,
    pub is_best: bool,
}

impl<'a> Keeper<'a> {
    /// `world` is the blank `tape`'s, and has not been stepped.
    pub fn new(book: &'a Book, world: &'a RefCell<World>, tape: Tape) -> Self {
        let grade = tape.grade();
        let to_beat = book.store.read::<Records>().scores.at(book.pace)[grade];
        let kept = Cell::new((0, world.borrow().zone));
        Self { book, world, grade, tape: RefCell::new(tape), to_beat, kept }
    }

    /// Notes what the world is about to be stepped with. Only in a new zone does it allocate.
    pub fn record(&self, world: &World, intent: Intent) {
        if world.zone != self.kept.get().1 {
            self.write(world);
        }
        self.tape.borrow_mut().record(intent);
    }

    pub fn keep(&self) {
        self.write(&self.world.borrow());
    }

    /// Keeps the race for the last time.
    pub fn finish(self) -> Summary {
        let World { score, zone, .. } = *self.world.borrow();
        Summary { score, zone, is_best: score > self.to_beat }
    }

    fn write(&self, world: &World) {
        // Or a tab that is only being closed would put its tape over a later one.
        if self.kept.replace((world.tick, world.zone)).0 == world.tick {
            return;
        }
        let Book { store, pace } = self.book;
        store.change(|records: &mut Records| {
            records.scores.of(*pace).raise(self.grade, world.score);
            records.zones.raise(self.grade, world.zone);
        });
        self.book.note_score(BOSS.round.id, world.score);
        store.change(|last: &mut LastRace| last.tape = Some(self.tape.borrow().text()));
    }
}

impl Drop for Keeper<'_> {
    fn drop(&mut self) {
        self.keep();
    }
}
