//! Packs Crumb's sprites: a table of contents for the game, and the atlas for native programs.

#[path = "sprites/pack.rs"]
mod pack;

use std::path::{Path, PathBuf};
use std::{env, fs};

const FOLDER: &str = "sprites/crumb";

fn main() -> pack::Fallible<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let (items, atlas) = pack::pack(Path::new(FOLDER))?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("crumb_sheets.rs"), items)?;
    Ok(fs::write(out.join("crumb_atlas.bin"), atlas)?)
}
