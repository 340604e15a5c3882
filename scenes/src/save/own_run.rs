//! A run of the player's own, while a tab plays it.

use super::ledger::{self, RunId};
use super::{Latest, Waiting};
use crate::run::{Inputs, Kind, Mode, Run, State, Turn};
use minigames::common::save::{Book, Merge, Moment, Store};
use promenade::round::{Ticket, Verdict};
use std::cell::{Cell, Ref, RefCell};

/// A run with its identity and the store that it is kept in. Each step first takes in whatever
/// another tab has done to the run, and is saved before it returns.
pub struct OwnRun {
    store: Store,
    kept: RefCell<Waiting>,
    /// It has ended in another tab, or here before this copy was made.
    is_closed: Cell<bool>,
}

impl OwnRun {
    /// Nothing is saved until its first round is shown. A daily that has been begun is taken up.
    pub fn begin(store: &Store, run: Run, now: Moment, lot: u32) -> Self {
        let is_free = |id: &RunId| {
            store.item::<Waiting>(&id.key()).is_none() && ledger::line(store, *id).is_none()
        };
        let (id, begun) = match run.mode {
            Mode::Daily(day) => (RunId::Daily(day), Some(now)),
            _ => {
                let mut ids = (0..).map(|tries| RunId::Begun(now.seconds, lot.wrapping_add(tries)));
                (ids.find(is_free).expect("some lot is free"), None)
            }
        };
        Self::resume(store, &Waiting { id, begun, touched: 0, is_given_up: false, run }, now)
    }

    pub fn resume(store: &Store, waiting: &Waiting, now: Moment) -> Self {
        // Later than every other, even if the clock was set back.
        let after_all = Waiting::all(store).first().map_or(0, |it| it.touched.saturating_add(1));
        let kept = Waiting { touched: now.seconds.max(after_all), ..waiting.clone() };
        let own = Self { store: store.clone(), kept: kept.into(), is_closed: Cell::new(false) };
        own.catch_up();
        own
    }

    pub fn id(&self) -> RunId {
        self.kept.borrow().id
    }

    /// The run as this tab last knew it.
    pub fn run(&self) -> Ref<'_, Run> {
        Ref::map(self.kept.borrow(), |kept| &kept.run)
    }

    pub fn book(&self) -> Book {
        Book { store: self.store.clone(), pace: self.run().pace }
    }

    /// The round to play now, with its index, unless the run is over.
    pub fn next(&self) -> Option<(usize, Ticket)> {
        let is_open = !self.is_closed() && !self.kept.borrow().is_given_up;
        self.run().next().filter(|_| is_open)
    }

    /// Whether it has ended, and not by this copy.
    pub fn is_closed(&self) -> bool {
        self.catch_up();
        self.is_closed.get()
    }

    /// Claims a round as it is first shown, so that a reload buys no second try. False if another tab
    /// has been quicker.
    pub fn show(&self, index: usize, ticket: &Ticket) -> bool {
        let is_next = self.next().is_some_and(|(next, _)| next == index);
        if is_next {
            let shown = Turn { ticket: ticket.clone(), state: State::Shown };
            self.change(|kept| match kept.run.turns.get_mut(index) {
                Some(turn) => *turn = shown,
                None => kept.run.turns.push(shown),
            });
        }
        is_next
    }

    /// Keeps the verdict of a round that this copy has shown.
    pub fn judge(&self, index: usize, verdict: Verdict, inputs: Option<Inputs>) {
        let is_closed = self.is_closed();
        let Some(turn) = self.run().turns.get(index).cloned() else { return };
        // A challenge's rounds can be learnt by heart, and a party's are not all the owner's.
        if !matches!(self.run().mode.kind(), Kind::Challenge | Kind::Party) {
            note_round(&self.book(), &turn, verdict);
        }
        if turn.state == State::Shown && !is_closed {
            self.change(|kept| {
                let was_over = kept.run.is_over();
                kept.run.turns[index].state = State::Judged(verdict, inputs);
                // A shield that is won late cannot bring back a life that another tab has lost since.
                kept.is_given_up |= was_over && !kept.run.is_over();
            });
        }
    }

    /// Ends it where it stands. One that has shown no round has nothing to end.
    pub fn give_up(&self) {
        if self.next().is_some() && self.run().begun() > 0 {
            self.change(|kept| kept.is_given_up = true);
        }
    }

    /// Records a run that is over, and stops offering it. Returns it, unless it left no result, or it ended elsewhere
    /// and is not kept whole.
    pub fn close(&self) -> Option<Run> {
        if self.is_closed() {
            return Latest::find(&self.store, self.id());
        }
        let kept = self.kept.borrow();
        if !kept.is_over() {
            return None;
        }
        kept.record(&self.store);
        self.store.retire::<Waiting>(&kept.id.key());
        kept.counts().then(|| kept.run.clone())
    }

    fn catch_up(&self) {
        let kept = &mut *self.kept.borrow_mut();
        match self.store.item::<Waiting>(&kept.id.key()) {
            Some(stored) => {
                let mine = std::mem::replace(kept, Waiting::clone(&stored));
                kept.merge(mine);
            }
            None => self.is_closed.set(self.is_closed.get() || kept.has_ended(&self.store)),
        }
    }

    fn change(&self, change: impl FnOnce(&mut Waiting)) {
        let kept = &mut *self.kept.borrow_mut();
        change(kept);
        self.store.put(&kept.id.key(), kept.clone());
        // The rest follows from the run, so it can wait for the outro or the next title.
        kept.record_best(&self.store);
    }
}

/// Offers a round toward its game's best and medal. A boss's are those of its full length.
pub fn note_round(book: &Book, turn: &Turn, verdict: Verdict) {
    if let Some(game) = turn.game().filter(|game| !game.boss) {
        book.note_round(game.id, turn.ticket.level, verdict);
    }
}
