//! What is kept between visits. docs/moon.md lists the keys and how each part merges.

mod attempt;
mod postcard;
mod progress;
mod shelf;
mod sketch;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use postcard::Postcard;
pub use progress::Progress;
pub use shelf::{Easel, Shelf};
pub use sketch::{HINT_HOURS, Sketch};

use super::file;
use crate::common::save::{Items, Names, Section, Store};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub progress: Progress,
    /// The newest first.
    pub shelf: Vec<Postcard>,
    pub sketches: Items<Sketch>,
}

impl Saved {
    pub fn from_v1(names: &Names) -> Self {
        let draft = names.text("moon.draft").and_then(|code| file::decode(code).ok());
        let shelf = draft.iter().filter(|draft| !file::is_blank(draft)).map(Postcard::from_v1);
        Self { progress: Progress::from_v1(names), shelf: shelf.collect(), ..Self::default() }
    }
}

impl Section for Saved {
    fn read(store: &Store) -> Self {
        let shelf = Shelf(store).postcards().iter().map(|card| Postcard::clone(card)).collect();
        Self { progress: Section::read(store), shelf, sketches: Section::read(store) }
    }

    fn add_to(self, store: &Store) {
        self.progress.add_to(store);
        Shelf(store).add(self.shelf);
        self.sketches.add_to(store);
    }
}
