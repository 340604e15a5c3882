use super::{Data, Save};
use minigames::common::Memory;
use std::cell::RefCell;
use std::rc::Rc;

/// The part of the save whose names begin with one word, such as a game's id or `setting`.
pub struct Section<'a> {
    save: &'a Save,
    owner: &'a str,
    /// Records at the relaxed pace have names of their own. Those at full pace count there too.
    book: &'static str,
    /// In practice, records go to this copy and are forgotten.
    scratch: Option<RefCell<Rc<Data>>>,
}

impl Save {
    pub fn section<'a>(&'a self, owner: &'a str, practice: bool, relaxed: bool) -> Section<'a> {
        let book = if relaxed { "relaxed." } else { "" };
        Section { save: self, owner, book, scratch: practice.then(|| RefCell::new(self.read())) }
    }
}

impl Section<'_> {
    /// The records whose names are numbers of one length, such as dates, in their order.
    pub fn numbered(&self) -> Vec<(u32, u32)> {
        let (records, prefix) = (self.records(), self.key("", ""));
        let read = |(name, value): &(String, u32)| {
            Some((name.strip_prefix(&prefix)?.parse().ok()?, *value))
        };
        records.most.0.iter().filter_map(read).collect()
    }

    pub fn forget(&self, name: &str) {
        self.record(&|data| data.most.remove(&self.key(self.book, name)));
    }

    fn key(&self, book: &str, name: &str) -> String {
        format!("{book}{}.{name}", self.owner)
    }

    fn records(&self) -> Rc<Data> {
        self.scratch.as_ref().map_or_else(|| self.save.read(), |scratch| scratch.borrow().clone())
    }

    fn record(&self, change: &dyn Fn(&mut Data) -> bool) -> bool {
        match &self.scratch {
            Some(scratch) => change(Rc::make_mut(&mut scratch.borrow_mut())),
            None => self.save.change(change),
        }
    }
}

impl Memory for Section<'_> {
    fn most(&self, name: &str) -> u32 {
        let records = self.records();
        let of = |book| records.most.get(&self.key(book, name)).copied().unwrap_or(0);
        of("").max(of(self.book))
    }

    fn raise(&self, name: &str, value: u32) -> bool {
        value > self.most(name)
            && self.record(&|data| data.most.offer(&self.key(self.book, name), value, u32::gt))
    }

    fn least(&self, name: &str) -> Option<u32> {
        let records = self.records();
        ["", self.book]
            .iter()
            .filter_map(|book| records.least.get(&self.key(book, name)))
            .min()
            .copied()
    }

    fn lower(&self, name: &str, value: u32) -> bool {
        self.least(name).is_none_or(|least| value < least)
            && self.record(&|data| data.least.offer(&self.key(self.book, name), value, u32::lt))
    }

    fn text(&self, name: &str) -> Option<String> {
        self.save.read().texts.get(&self.key("", name)).cloned()
    }

    fn keep_text(&self, name: &str, text: &str) {
        self.save
            .change(&|data| data.texts.offer(&self.key("", name), text.to_owned(), String::ne));
    }
}
