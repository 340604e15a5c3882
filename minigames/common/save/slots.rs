//! The untyped heart of a [`Store`]: what each key last held, and what is yet to be written to it.

use super::{Part, Storage, Store, VERSION};
use crate::common::code::{self, Unreadable};
use promenade::screen::Refused;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The key that has the save's version, and how often it has been erased. Version 1 is all in it.
pub const HEAD: &str = "only-one";

pub type Value = Rc<dyn Any>;
/// Adds to a store what the head of an older version holds.
pub type Upgrade = fn(&Store, &str) -> Result<(), Unreadable>;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Trouble {
    /// Storage is full or switched off.
    Refused,
    /// The save is from a later release, so nothing is written.
    Newer,
    /// A key could not be read, and has been moved to `only-one.unread.N`.
    SetAside,
}

#[derive(Clone, Copy)]
pub struct Codec {
    decode: fn(&str) -> Result<Value, Unreadable>,
    encode: fn(&Value) -> String,
    merge: fn(&Value, &Value) -> Value,
}

impl Codec {
    pub fn of<P: Part>() -> Self {
        fn part<P: Part>(value: &Value) -> &P {
            value.downcast_ref().expect("no two parts have one name")
        }
        Self {
            decode: |text| Ok(Rc::new(code::decode::<P>(VERSION, text)?)),
            encode: |value| code::encode(VERSION, part::<P>(value)),
            merge: |mine, theirs| {
                let mut merged = part::<P>(mine).clone();
                merged.merge(part::<P>(theirs).clone());
                Rc::new(merged)
            },
        }
    }
}

#[derive(Clone)]
struct Slot {
    codec: Codec,
    /// The text that storage last had, so that it is decoded once.
    stored: Option<String>,
    value: Option<Value>,
    is_saved: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Writes,
    /// The head is older, and must stay until every part of it is safe.
    Upgrading,
    /// Storage has something that must not be written over.
    Barred,
    Practice,
}

#[derive(Clone)]
pub struct Slots {
    storage: Rc<dyn Storage>,
    upgrade: Upgrade,
    tell: Rc<dyn Fn(Trouble)>,
    has_told_of_refusal: Cell<bool>,
    access: Cell<Access>,
    head: RefCell<Option<String>>,
    erasures: Cell<u32>,
    slots: RefCell<BTreeMap<String, Slot>>,
}

impl Slots {
    pub fn new(storage: Rc<dyn Storage>, upgrade: Upgrade, tell: Rc<dyn Fn(Trouble)>) -> Self {
        Self {
            storage,
            upgrade,
            tell,
            has_told_of_refusal: Cell::new(false),
            access: Cell::new(Access::Writes),
            head: RefCell::default(),
            erasures: Cell::new(0),
            slots: RefCell::default(),
        }
    }

    pub fn for_practice(&self) -> Self {
        Self { access: Cell::new(Access::Practice), tell: Rc::new(drop), ..self.clone() }
    }

    pub fn is_practice(&self) -> bool {
        self.access.get() == Access::Practice
    }

    pub fn is_saved(&self) -> bool {
        self.slots.borrow().values().all(|slot| slot.is_saved)
    }

    pub fn follow_head(&self, store: &Store) {
        let Some(head) = self.heed(self.storage.get(HEAD)) else { return };
        if head == *self.head.borrow() {
            return;
        }
        self.head.replace(head.clone());
        let Some(head) = head else { return };
        let read = match code::decode(VERSION, &head) {
            Ok(erasures) if erasures == self.erasures.get() => Ok(()),
            // Or a change that is waiting for room would bring back what another tab has erased.
            Ok(erasures) => {
                self.erasures.set(erasures);
                self.slots.take();
                Ok(())
            }
            Err(Unreadable::Damaged) => self.upgrade(store, &head),
            Err(Unreadable::Newer) => Err(Unreadable::Newer),
        };
        if let Err(cause) = read {
            self.give_up_on(HEAD, &head, cause);
        }
    }

    fn upgrade(&self, store: &Store, head: &str) -> Result<(), Unreadable> {
        if self.access.get() != Access::Writes {
            return (self.upgrade)(store, head);
        }
        self.access.set(Access::Upgrading);
        let upgraded = (self.upgrade)(store, head);
        if self.access.get() == Access::Upgrading {
            self.access.set(Access::Writes);
        }
        upgraded.map(|()| self.catch_up())
    }

    pub fn get(&self, key: &str, codec: Codec) -> Option<Value> {
        let text = self.heed(self.storage.get(key));
        let mut slots = self.slots.borrow_mut();
        let empty = Slot { codec, stored: None, value: None, is_saved: true };
        let slot = slots.entry(key.to_owned()).or_insert(empty);
        if let Some(text) = text.filter(|text| *text != slot.stored) {
            match (text.as_deref().map(codec.decode).transpose(), &slot.value) {
                (Ok(Some(theirs)), Some(mine)) if !slot.is_saved => {
                    slot.value = Some((codec.merge)(mine, &theirs));
                }
                (Ok(theirs), _) => (slot.value, slot.is_saved) = (theirs, true),
                (Err(cause), mine) => {
                    slot.is_saved = mine.is_none();
                    if self.give_up_on(key, text.as_deref().unwrap_or_default(), cause) {
                        slot.stored = None;
                        return slot.value.clone();
                    }
                }
            }
            slot.stored = text;
        }
        slot.value.clone()
    }

    /// The rest of each key that begins so, in order.
    pub fn ids(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.heed(self.storage.keys()).unwrap_or_default();
        keys.extend(self.unsaved());
        let ids = keys.iter().filter_map(|key| key.strip_prefix(prefix).map(str::to_owned));
        ids.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// The key must have just been read.
    pub fn set(&self, key: &str, codec: Codec, value: Value) {
        self.note(key, codec, Some(value));
        if self.write(key) {
            self.catch_up();
        }
    }

    pub fn remove(&self, key: &str, codec: Codec) {
        self.retire(key, codec);
        if self.write(key) {
            self.catch_up();
        }
    }

    pub fn retire(&self, key: &str, codec: Codec) {
        if self.get(key, codec).is_some() {
            self.note(key, codec, None);
            self.catch_up();
        }
    }

    pub fn erase(&self) {
        self.slots.take();
        if self.is_practice() {
            return;
        }
        let keys = self.ids(&format!("{HEAD}.")).into_iter().map(|id| format!("{HEAD}.{id}"));
        for key in keys.chain([HEAD.to_owned()]) {
            self.heed(self.storage.remove(&key));
        }
        self.head.take();
        self.access.set(Access::Writes);
        self.erasures.set(self.erasures.get().wrapping_add(1));
        self.catch_up();
    }

    fn note(&self, key: &str, codec: Codec, value: Option<Value>) {
        let mut slots = self.slots.borrow_mut();
        let stored = slots.remove(key).and_then(|slot| slot.stored);
        slots.insert(key.to_owned(), Slot { codec, stored, value, is_saved: false });
    }

    /// Says whether storage now has the slot's value.
    fn write(&self, key: &str) -> bool {
        let mut slots = self.slots.borrow_mut();
        let Some(slot) = slots.get_mut(key) else { return true };
        if !slot.is_saved && self.may_write() {
            let text = slot.value.as_ref().map(slot.codec.encode);
            let written = match &text {
                Some(text) => self.storage.set(key, text),
                None => self.storage.remove(key),
            };
            if self.heed(written).is_some() {
                (slot.stored, slot.is_saved) = (text, true);
            }
        }
        slot.is_saved
    }

    /// Tries each change that is waiting. Only when all are safe does anything go: what has been
    /// retired, and an older head.
    fn catch_up(&self) {
        if !self.may_write() {
            return;
        }
        let (mut retired, mut are_safe) = (Vec::new(), true);
        for key in self.unsaved() {
            let codec = self.slots.borrow()[&key].codec;
            match self.get(&key, codec) {
                Some(_) => are_safe &= self.write(&key),
                None => retired.push(key),
            }
        }
        if are_safe && self.access.get() == Access::Writes {
            retired.iter().for_each(|key| _ = self.write(key));
            let head = code::encode(VERSION, &self.erasures.get());
            if self.head.borrow().as_ref() != Some(&head)
                && self.heed(self.storage.set(HEAD, &head)).is_some()
            {
                self.head.replace(Some(head));
            }
        }
    }

    fn unsaved(&self) -> Vec<String> {
        let slots = self.slots.borrow();
        slots.iter().filter(|(_, slot)| !slot.is_saved).map(|(key, _)| key.clone()).collect()
    }

    fn may_write(&self) -> bool {
        matches!(self.access.get(), Access::Writes | Access::Upgrading)
    }

    /// Moves a damaged text out of the way, and says whether it has. Any other stays as it is.
    fn give_up_on(&self, key: &str, text: &str, cause: Unreadable) -> bool {
        if !self.may_write() {
            return false;
        }
        let trouble = match cause {
            Unreadable::Newer => Trouble::Newer,
            Unreadable::Damaged if self.set_aside(key, text).is_ok() => Trouble::SetAside,
            Unreadable::Damaged => Trouble::Refused,
        };
        if trouble != Trouble::SetAside {
            self.access.set(Access::Barred);
        }
        (self.tell)(trouble);
        trouble == Trouble::SetAside
    }

    fn set_aside(&self, key: &str, text: &str) -> Result<(), Refused> {
        for number in 1u32.. {
            let aside = format!("{HEAD}.unread.{number}");
            if self.storage.get(&aside)?.is_none() {
                self.storage.set(&aside, text)?;
                break;
            }
        }
        self.storage.remove(key)
    }

    /// What storage answered, unless it refused, of which the player is told once.
    fn heed<T>(&self, answer: Result<T, Refused>) -> Option<T> {
        if answer.is_err() && !self.has_told_of_refusal.replace(true) {
            (self.tell)(Trouble::Refused);
        }
        answer.ok()
    }
}
