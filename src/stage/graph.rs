//! Every node of every stage, and the one place where styles reach the DOM.

use super::{entry::Entry, frame::Painters};
use crate::dom;
use crate::time::Clock;
use slotmap::{DefaultKey, Key as _, KeyData, SlotMap};
use std::cell::{Cell, RefCell, RefMut};
use web_sys::Element;

/// A slot's key as one number, so that a `Node` is passed in two registers. That and the methods
/// of `Node` that only pass `self` on make a game's code much smaller.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Key(u64);

impl Key {
    fn new(slot: DefaultKey) -> Self {
        Self(slot.data().as_ffi())
    }

    pub fn slot(self) -> DefaultKey {
        KeyData::from_ffi(self.0).into()
    }
}

#[derive(Default)]
pub(crate) struct Graph {
    pub entries: RefCell<SlotMap<DefaultKey, Entry>>,
    queue: RefCell<Vec<Key>>,
    last_transition: Cell<u32>,
    pub painters: Painters,
}

impl Graph {
    pub fn insert(&self, element: Element, parent: Option<Key>, clock: &Clock) -> Key {
        let key = Key::new(self.entries.borrow_mut().insert(Entry::new(element, parent, clock)));
        if let Some(parent) = parent {
            self.entry(parent, |parent| parent.children.push(key));
        }
        self.change(key, |_| ());
        key
    }

    /// Reads or changes a node. `None` once it has been removed.
    pub fn entry<T>(&self, key: Key, visit: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        self.borrow(key).map(|mut entry| visit(&mut entry))
    }

    fn borrow(&self, key: Key) -> Option<RefMut<'_, Entry>> {
        RefMut::filter_map(self.entries.borrow_mut(), |entries| entries.get_mut(key.slot())).ok()
    }

    /// Changes a node and has it written at the next flush.
    pub fn change(&self, key: Key, change: impl FnOnce(&mut Entry)) {
        self.entry(key, |entry| {
            change(entry);
            self.enqueue(key, entry);
        });
    }

    fn enqueue(&self, key: Key, entry: &mut Entry) {
        if !std::mem::replace(&mut entry.queued, true) {
            self.queue.borrow_mut().push(key);
        }
    }

    pub fn next_transition(&self) -> u32 {
        self.last_transition.set(self.last_transition.get().wrapping_add(1));
        self.last_transition.get()
    }

    pub fn remove(&self, key: Key) {
        let Some(entry) = self.entries.borrow_mut().remove(key.slot()) else { return };
        if entry.adopted {
            dom::flag(&entry.element, "hidden", true);
        } else {
            entry.element.remove();
        }
        if let Some(parent) = entry.parent {
            self.entry(parent, |parent| parent.children.retain(|&child| child != key));
        }
        self.forget(entry.children);
    }

    /// Drops nodes, and those under them, whose elements went with an ancestor's.
    pub fn forget(&self, mut keys: Vec<Key>) {
        while let Some(key) = keys.pop() {
            if let Some(entry) = self.entries.borrow_mut().remove(key.slot()) {
                keys.extend(entry.children);
            }
        }
    }

    pub fn resync(&self) {
        for (key, entry) in self.entries.borrow_mut().iter_mut() {
            if entry.resync() {
                self.enqueue(Key::new(key), entry);
            }
        }
    }

    /// Writes all changes, with at most one forced style pass. Says whether there were any.
    pub fn flush(&self) -> bool {
        let mut entries = self.entries.borrow_mut();
        let mut queue = self.queue.borrow_mut();
        queue.retain(|&key| entries.contains_key(key.slot()));
        let any = !queue.is_empty();
        let mut force = false;
        for &key in queue.iter() {
            force |= entries[key.slot()].write_starts();
        }
        if force {
            // Reading layout makes the browser take in the start values.
            dom::root().client_width();
        }
        queue.retain(|&key| {
            let entry = &mut entries[key.slot()];
            entry.write_targets();
            entry.queued = entry.glide.is_some();
            entry.queued
        });
        any
    }
}
