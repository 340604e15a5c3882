use super::slots::{Codec, HEAD, Slots, Trouble, Upgrade, Value};
use super::{Part, Storage};
use std::rc::Rc;

/// One tab's hold on the save. Every read and change looks at storage afresh, so tabs do not undo
/// each other. A change that storage refuses stays in memory, and is tried again with each later one.
/// Clones share it.
#[derive(Clone)]
pub struct Store(Rc<Slots>);

impl Store {
    /// `tell` hears of each trouble as it is met.
    pub fn new(storage: Rc<dyn Storage>, upgrade: Upgrade, tell: Rc<dyn Fn(Trouble)>) -> Self {
        Self(Rc::new(Slots::new(storage, upgrade, tell)))
    }

    /// A store with no past and no one to tell, for tests.
    pub fn plain(storage: Rc<dyn Storage>) -> Self {
        Self::new(storage, |_, _| Err(crate::common::code::Unreadable::Damaged), Rc::new(drop))
    }

    /// A store that reads this one's save and cannot write. Its changes last as long as it does.
    pub fn for_practice(&self) -> Self {
        Self(Rc::new(self.slots().for_practice()))
    }

    pub fn is_practice(&self) -> bool {
        self.0.is_practice()
    }

    /// Whether every change so far has reached storage.
    pub fn is_saved(&self) -> bool {
        self.0.is_saved()
    }

    pub fn read<P: Part + Default>(&self) -> Rc<P> {
        self.get(&key::<P>(None)).unwrap_or_default()
    }

    /// Changes a part, and writes it if it then differs.
    pub fn change<P: Part + Default, T>(&self, change: impl FnOnce(&mut P) -> T) -> T {
        let old = self.read::<P>();
        let mut new = P::clone(&old);
        let result = change(&mut new);
        if new != *old {
            self.set(&key::<P>(None), new);
        }
        result
    }

    pub fn item<P: Part>(&self, id: &str) -> Option<Rc<P>> {
        self.get(&key::<P>(Some(id)))
    }

    /// Every item of a kind with its id, in the order of those.
    pub fn items<P: Part>(&self) -> Vec<(String, Rc<P>)> {
        let ids = self.slots().ids(&key::<P>(Some("")));
        ids.into_iter().filter_map(|id| self.item(&id).map(|item| (id, item))).collect()
    }

    /// Keeps an item in place of any with that id.
    pub fn put<P: Part>(&self, id: &str, item: P) {
        if self.item(id).as_deref() != Some(&item) {
            self.set(&key::<P>(Some(id)), item);
        }
    }

    /// Keeps an item merged into any with that id.
    pub fn offer<P: Part>(&self, id: &str, item: P) {
        let Some(old) = self.item::<P>(id) else { return self.set(&key::<P>(Some(id)), item) };
        let mut new = P::clone(&old);
        new.merge(item);
        if new != *old {
            self.set(&key::<P>(Some(id)), new);
        }
    }

    /// Removes an item at once, which may make room for changes that were refused.
    pub fn remove<P: Part>(&self, id: &str) {
        self.slots().remove(&key::<P>(Some(id)), Codec::of::<P>());
    }

    /// Removes an item whose worth has moved to other parts. Storage keeps it until it has those.
    pub fn retire<P: Part>(&self, id: &str) {
        self.slots().retire(&key::<P>(Some(id)), Codec::of::<P>());
    }

    /// Removes the whole save, even one that is newer or unreadable.
    pub fn erase(&self) {
        self.slots().erase();
    }

    fn get<P: Part>(&self, key: &str) -> Option<Rc<P>> {
        self.slots().get(key, Codec::of::<P>())?.downcast().ok()
    }

    fn set<P: Part>(&self, key: &str, part: P) {
        self.0.set(key, Codec::of::<P>(), Rc::new(part) as Value);
    }

    /// The slots, once they have followed whatever has become of the save as a whole.
    fn slots(&self) -> &Slots {
        self.0.follow_head(self);
        &self.0
    }
}

fn key<P: Part>(id: Option<&str>) -> String {
    match id {
        Some(id) => format!("{HEAD}.{}.{id}", P::NAME),
        None => format!("{HEAD}.{}", P::NAME),
    }
}
