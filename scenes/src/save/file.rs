//! The save as a file: `save=` and its sealed code.

use super::Save;
use crate::links;
use minigames::common::code;
use minigames::common::save::{Section, Store, VERSION};

pub fn export(store: &Store) -> String {
    format!("save={}\n", code::seal(&code::encode(VERSION, &Save::read(store))))
}

/// Merges a file's code into the store, or changes nothing and gives a message for the player.
pub fn import(store: &Store, sealed: &str) -> Result<(), String> {
    let save = links::open("save file", sealed, &|sealed| {
        Save::upgraded(code::unseal(sealed)?).and_then(|save| links::check(save.is_sound(), save))
    })?;
    save.add_to(store);
    Ok(())
}
