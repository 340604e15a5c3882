mod fixtures;
mod histories;
mod model;
mod stories;

use super::*;
use crate::links::{self, brought::Brought};
use minigames::common::save::InMemory;

fn tab(storage: &Rc<InMemory>) -> Store {
    open(storage.clone(), Rc::new(drop))
}

fn import(store: &Store, file: &str) {
    let Ok(Brought::Save(code)) = Brought::read(file) else { panic!("no save in {file}") };
    file::import(store, &code).unwrap();
}
