use super::{Data, Save};
use minigames::common::Memory;
use std::cell::RefCell;

/// The part of the save whose names begin with one word: a game's id, `marathon` or `setting`.
pub struct Section<'a> {
    save: &'a Save,
    owner: &'a str,
    /// In practice, records go to this copy and are forgotten.
    scratch: Option<RefCell<Data>>,
}

impl Save {
    pub fn section<'a>(&'a self, owner: &'a str, practice: bool) -> Section<'a> {
        Section { save: self, owner, scratch: practice.then(|| RefCell::new(self.read())) }
    }
}

impl Section<'_> {
    fn key(&self, name: &str) -> String {
        format!("{}.{name}", self.owner)
    }

    fn records(&self) -> Data {
        self.scratch.as_ref().map_or_else(|| self.save.read(), |scratch| scratch.borrow().clone())
    }

    fn record(&self, change: &dyn Fn(&mut Data) -> bool) -> bool {
        match &self.scratch {
            Some(scratch) => change(&mut scratch.borrow_mut()),
            None => self.save.change(change),
        }
    }
}

impl Memory for Section<'_> {
    fn most(&self, name: &str) -> u32 {
        self.records().most.get(&self.key(name)).unwrap_or(0)
    }

    fn raise(&self, name: &str, value: u32) -> bool {
        value > 0 && self.record(&|data| data.most.offer(&self.key(name), value, u32::gt))
    }

    fn least(&self, name: &str) -> Option<u32> {
        self.records().least.get(&self.key(name))
    }

    fn lower(&self, name: &str, value: u32) -> bool {
        self.record(&|data| data.least.offer(&self.key(name), value, u32::lt))
    }

    fn text(&self, name: &str) -> Option<String> {
        self.save.read().texts.get(&self.key(name))
    }

    fn keep_text(&self, name: &str, text: &str) {
        self.save.change(&|data| data.texts.offer(&self.key(name), text.to_owned(), String::ne));
    }
}
