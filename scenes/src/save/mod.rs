//! The one save, in `localStorage`. Every change reads it afresh, so two tabs do not undo each other.

mod data;
mod section;

pub use section::Section;

use crate::code::{self, Unreadable};
use async_channel::{Receiver, Sender};
use data::{Data, VERSION};
use promenade::Screen;
use promenade::screen::Refused;
use std::cell::RefCell;

const KEY: &str = "only-one";
const REFUSED: &str =
    "Your progress is not being saved: this browser's storage is full or switched off.";
const NEWER: &str =
    "Your save is from a newer version, so it is left alone and this visit is not saved.";
const SET_ASIDE: &str = "Your save could not be read. It has been set aside, and a new one begun.";

pub struct Save {
    screen: Screen,
    /// Once storage has failed, the rest of the visit is kept here.
    stranded: RefCell<Option<Data>>,
    tell: Sender<&'static str>,
    /// What the player should be told, once each.
    pub notices: Receiver<&'static str>,
}

impl Save {
    pub fn new(screen: &Screen) -> Self {
        let (tell, notices) = async_channel::unbounded();
        Self { screen: screen.clone(), stranded: RefCell::default(), tell, notices }
    }

    fn read(&self) -> Data {
        let stranded = self.stranded.borrow().clone();
        stranded.unwrap_or_else(|| {
            self.load().unwrap_or_else(|notice| self.strand(Data::default(), notice))
        })
    }

    /// Applies a change that says whether it changed anything, and passes that on.
    fn change(&self, change: &dyn Fn(&mut Data) -> bool) -> bool {
        let mut data = self.read();
        let changed = change(&mut data);
        if self.stranded.borrow().is_some() {
            self.stranded.replace(Some(data));
        } else if changed && self.write(&data).is_err() {
            self.strand(data, REFUSED);
        }
        changed
    }

    fn load(&self) -> Result<Data, &'static str> {
        let Some(text) = self.screen.stored(KEY).map_err(|Refused| REFUSED)? else {
            return Ok(Data::default());
        };
        match code::decode(VERSION, &text) {
            Ok(data) => Ok(data),
            Err(Unreadable::Newer) => Err(NEWER),
            Err(Unreadable::Damaged) => {
                self.set_aside(&text).map_err(|Refused| REFUSED)?;
                let _ = self.tell.try_send(SET_ASIDE);
                Ok(Data::default())
            }
        }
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
        self.write(&Data::default())
    }

    fn write(&self, data: &Data) -> Result<(), Refused> {
        self.screen.store(KEY, &code::encode(VERSION, data))
    }

    fn strand(&self, data: Data, notice: &'static str) -> Data {
        let _ = self.tell.try_send(notice);
        self.stranded.replace(Some(data.clone()));
        data
    }
}
