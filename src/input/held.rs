//! What is down on the devices themselves, whoever is listening.

use super::event::Buttons;
use super::{Button, Listener};
use crate::math::Vec2;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use web_sys::{Element, PointerEvent};

/// A hand is taken to be holding the pen for this long after the pen was last heard of.
const PEN_IN_HAND_MS: u64 = 500;

/// Whose a press is.
#[derive(Clone)]
pub(super) enum Owner {
    /// It began while nobody was listening, as in an entrance or a count-in.
    Nobody,
    Scene(Weak<Listener>),
    /// It has done its work, or is no press at all.
    Spent,
}

impl Owner {
    pub fn of(listener: Option<&Rc<Listener>>) -> Self {
        listener.map_or(Self::Nobody, |listener| Self::Scene(Rc::downgrade(listener)))
    }

    pub fn admits(&self, listener: &Rc<Listener>) -> bool {
        match self {
            Self::Nobody => true,
            Self::Scene(owner) => owner.as_ptr() == Rc::as_ptr(listener),
            Self::Spent => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Mouse,
    Touch,
    Pen,
}

impl Kind {
    pub fn of(event: &PointerEvent) -> Self {
        match event.pointer_type().as_str() {
            "touch" => Self::Touch,
            "pen" => Self::Pen,
            _ => Self::Mouse,
        }
    }
}

/// A finger or a pen on the glass, or a mouse with its main button down.
#[derive(Clone)]
pub(super) struct Contact {
    pub id: i32,
    pub kind: Kind,
    /// In the viewport: where it began, and where it is.
    pub landed: Vec2,
    pub place: Vec2,
    pub owner: Owner,
    /// The button that it began on, if the browser will send no click for it.
    pub unclicked: Option<Element>,
}

#[derive(Default)]
pub(super) struct Contacts {
    /// Oldest first.
    down: RefCell<Vec<Contact>>,
    pen_heard_ms: Cell<Option<u64>>,
}

impl Contacts {
    pub fn land(&self, contact: Contact) {
        self.lift(contact.id);
        self.down.borrow_mut().push(contact);
    }

    pub fn lift(&self, id: i32) -> Option<Contact> {
        let mut down = self.down.borrow_mut();
        let index = down.iter().position(|contact| contact.id == id)?;
        Some(down.remove(index))
    }

    /// Reads or changes a contact, if it is down.
    pub fn with<T>(&self, id: i32, visit: impl FnOnce(&mut Contact) -> T) -> Option<T> {
        self.down.borrow_mut().iter_mut().find(|contact| contact.id == id).map(visit)
    }

    pub fn all(&self) -> Vec<Contact> {
        self.down.borrow().clone()
    }

    pub fn forget(&self) {
        self.down.take();
    }

    /// Notes an event of any pointer, and says whether it comes from the hand that holds a pen.
    pub fn is_palm(&self, kind: Kind, now_ms: u64) -> bool {
        if kind == Kind::Pen {
            self.pen_heard_ms.set(Some(now_ms));
        }
        let is_near = self.pen_heard_ms.get().is_some_and(|ms| now_ms - ms < PEN_IN_HAND_MS);
        kind == Kind::Touch
            && (is_near || self.down.borrow().iter().any(|contact| contact.kind == Kind::Pen))
    }
}

/// A key or a pad's button that is down.
#[derive(Clone)]
pub(super) struct Key {
    pub owner: Owner,
    /// On the real clock.
    pub since_ms: u64,
}

#[derive(Default)]
pub(super) struct Keys(RefCell<[Option<Key>; Button::ALL.len()]>);

impl Keys {
    pub fn note(&self, button: Button, down: bool, top: Option<&Rc<Listener>>, since_ms: u64) {
        self.0.borrow_mut()[button as usize] =
            down.then(|| Key { owner: Owner::of(top), since_ms });
    }

    /// Notes a key that is repeating. If its press was not heard, it was meant for something else.
    pub fn note_repeat(&self, button: Button, since_ms: u64) {
        self.0.borrow_mut()[button as usize].get_or_insert(Key { owner: Owner::Spent, since_ms });
    }

    pub fn get(&self, button: Button) -> Option<Key> {
        self.0.borrow()[button as usize].clone()
    }

    /// Forgets the others, whose release may never be heard.
    pub fn keep_only(&self, kept: Buttons) {
        for button in Button::ALL.into_iter().filter(|&button| !kept.has(button)) {
            self.0.borrow_mut()[button as usize] = None;
        }
    }
}
