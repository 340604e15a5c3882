//! The one save, in `localStorage`. Every change reads it afresh, so two tabs do not undo each other.

mod data;
pub mod file;
mod section;

pub use data::Data;
pub use section::Section;

use crate::code::{self, Unreadable};
use async_channel::{Receiver, Sender};
use data::VERSION;
use promenade::Screen;
use promenade::screen::Refused;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const KEY: &str = "only-one";
const REFUSED: &str =
    "Your progress is not being saved: this browser's storage is full or switched off.";
const NEWER: &str =
    "Your save is from a newer version, so it is left alone and this visit is not saved.";
const SET_ASIDE: &str = "Your save could not be read. It has been set aside, and a new one begun.";

pub struct Save {
    screen: Screen,
    /// The text that was last read or written, and what it says, so that it is decoded once.
    known: RefCell<(Option<String>, Rc<Data>)>,
    /// When storage was last asked. A screen reads many figures in one moment, and asks once.
    asked_at: Cell<Option<u64>>,
    /// Storage has failed, and the rest of the visit is kept in `known` alone.
    stranded: Cell<bool>,
    tell: Sender<&'static str>,
    /// What the player should be told, once each.
    pub notices: Receiver<&'static str>,
}

impl Save {
    pub fn new(screen: &Screen) -> Self {
        let (tell, notices) = async_channel::unbounded();
        Self {
            screen: screen.clone(),
            known: RefCell::default(),
            asked_at: Cell::new(None),
            stranded: Cell::new(false),
            tell,
            notices,
        }
    }

    pub fn read(&self) -> Rc<Data> {
        let now = Some(self.screen.real_clock().now());
        if !self.stranded.get()
            && self.asked_at.replace(now) != now
            && let Err(notice) = self.load()
        {
            self.strand(notice);
        }
        self.known.borrow().1.clone()
    }

    /// Applies a change that says whether it changed anything, and passes that on.
    pub fn change(&self, change: &dyn Fn(&mut Data) -> bool) -> bool {
        self.asked_at.take();
        let mut data = Data::clone(&self.read());
        let changed = change(&mut data);
        if changed && self.write(data).is_err() {
            self.strand(REFUSED);
        }
        changed
    }

    fn load(&self) -> Result<(), &'static str> {
        let text = self.screen.stored(KEY).map_err(|Refused| REFUSED)?;
        if text == self.known.borrow().0 {
            return Ok(());
        }
        match text.as_ref().map_or(Ok(Data::default()), |text| code::decode(VERSION, text)) {
            Ok(data) => _ = self.known.replace((text, Rc::new(data.sorted()))),
            Err(Unreadable::Newer) => return Err(NEWER),
            Err(Unreadable::Damaged) => {
                self.set_aside(&text.unwrap_or_default()).map_err(|Refused| REFUSED)?;
                let _ = self.tell.try_send(SET_ASIDE);
            }
        }
        Ok(())
    }

    /// The save is replaced only once its copy is safe.
    fn set_aside(&self, text: &str) -> Result<(), Refused> {
        for number in 1u32.. {
            let key = format!("{KEY}.unread.{number}");
            if self.screen.stored(&key)?.is_none() {
                self.screen.store(&key, text)?;
                break;
            }
        }
        self.write(Data::default())
    }

    fn write(&self, data: Data) -> Result<(), Refused> {
        let text = code::encode(VERSION, &data);
        let stored = if self.stranded.get() { Ok(()) } else { self.screen.store(KEY, &text) };
        self.known.replace((Some(text), Rc::new(data)));
        stored
    }

    fn strand(&self, notice: &'static str) {
        let _ = self.tell.try_send(notice);
        self.stranded.set(true);
    }
}
