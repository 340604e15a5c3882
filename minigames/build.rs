//! Packs Crumb's sprites, and compiles Crawl's monsters, items and floors.

#[path = "dungeon/compile.rs"]
mod compile;
#[path = "sprites/pack.rs"]
mod pack;

use std::path::{Path, PathBuf};
use std::{env, fs};

const SPRITES: &str = "sprites/crumb";
const DUNGEON: [&str; 3] = ["dungeon/monsters.toml", "dungeon/items.toml", "dungeon/floors.toml"];

fn main() -> pack::Fallible<()> {
    println!("cargo::rerun-if-changed={SPRITES}");
    let (items, atlas) = pack::pack(Path::new(SPRITES))?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("crumb_sheets.rs"), items)?;
    fs::write(out.join("crumb_atlas.bin"), atlas)?;

    let texts = [watch(DUNGEON[0])?, watch(DUNGEON[1])?, watch(DUNGEON[2])?];
    let sources = [0, 1, 2].map(|file| compile::Source(DUNGEON[file], &texts[file]));
    match compile::compile(sources, &watch("crawl/art.svg")?) {
        Ok(tables) => fs::write(out.join("crawl_tables.rs"), tables)?,
        Err(mistake) => println!("cargo::error=minigames/{mistake}"),
    }
    Ok(())
}

/// Reads a file, and has the build run again when it changes.
fn watch(file: &str) -> Result<String, String> {
    println!("cargo::rerun-if-changed={file}");
    fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))
}
