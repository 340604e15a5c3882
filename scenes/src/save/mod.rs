//! The save: its parts, and the rules by which runs are kept in them. Nothing here knows a screen.
//! `docs/formats.md` describes what is stored.

mod bests;
mod dailies;
pub mod file;
mod ledger;
mod own_run;
mod reminders;
mod replays;
mod sent;
mod settings;
#[cfg(test)]
mod tests;
mod v1;
mod waiting;

pub use bests::Bests;
pub use dailies::{Attempt, Dailies};
pub use ledger::{RunId, recent};
pub use own_run::{OwnRun, note_round};
pub use reminders::Reminders;
pub use replays::{Best, Latest};
pub use sent::Sent;
pub use settings::{Motion, Settings};
pub use waiting::Waiting;

use minigames::common::code::{self, Unreadable};
use minigames::common::save::{Items, Scores, Section, Storage, Store, Trouble, VERSION};
use minigames::saved;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// All that is saved, as a file holds it. In storage each part has a key of its own.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Save {
    settings: Settings,
    scores: Scores,
    bests: Bests,
    ledger: Items<ledger::Page>,
    latest: Items<Latest>,
    best_runs: Items<Best>,
    waiting: Items<Waiting>,
    sent: Sent,
    moon: saved::Moon,
    crumb: saved::Crumb,
    crawl: saved::Crawl,
    tunnel: saved::Tunnel,
}

/// Opens a tab's store, and brings up to date whatever an older release or a closed tab has left.
pub fn open(storage: Rc<dyn Storage>, tell: Rc<dyn Fn(Trouble)>) -> Store {
    let upgrade = |store: &Store, head: &str| Save::upgraded(head).map(|old| old.add_to(store));
    let store = Store::new(storage, upgrade, tell);
    Waiting::settle(&store);
    store
}

impl Save {
    /// The chain of migrations: each version is read as itself, and handed on to the next.
    fn upgraded(code: &str) -> Result<Self, Unreadable> {
        match code::version(code) {
            Some(1) => code::decode(1, code).map(v1::upgrade),
            _ => code::decode(VERSION, code),
        }
    }

    fn is_sound(&self) -> bool {
        let latest = self.latest.0.iter().map(|(_, latest)| &latest.run);
        let best = self.best_runs.0.iter().map(|(_, best)| &best.0);
        latest.chain(best).all(|run| run.is_sound())
            && self.waiting.0.iter().all(|(key, it)| it.run.is_sound() && *key == it.id.key())
    }
}

impl Section for Save {
    fn read(store: &Store) -> Self {
        Self {
            settings: Section::read(store),
            scores: Section::read(store),
            bests: Section::read(store),
            ledger: Section::read(store),
            latest: Section::read(store),
            best_runs: Section::read(store),
            waiting: Section::read(store),
            sent: Section::read(store),
            moon: Section::read(store),
            crumb: Section::read(store),
            crawl: Section::read(store),
            tunnel: Section::read(store),
        }
    }

    fn add_to(self, store: &Store) {
        // Or a copy that went further elsewhere could replace a run that is over and not yet recorded.
        Waiting::settle(store);
        self.settings.add_to(store);
        self.scores.add_to(store);
        self.bests.add_to(store);
        // Before their ledger, which has a line for a result of theirs that is yet to be seen.
        self.waiting.0.into_iter().for_each(|(_, waiting)| waiting.take_in(store));
        self.ledger.add_to(store);
        self.latest.add_to(store);
        self.best_runs.add_to(store);
        self.sent.add_to(store);
        self.crumb.add_to(store);
        self.crawl.add_to(store);
        self.tunnel.add_to(store);
        self.moon.add_to(store);
        Waiting::settle(store);
    }
}
