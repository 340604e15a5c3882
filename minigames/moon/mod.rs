//! Draw lines and let the moon go, so that it rolls through every star.

#[cfg(feature = "bots")]
mod bot;
mod card;
mod desk;
mod drawing;
mod file;
mod full;
mod gallery;
mod grid;
mod hint;
mod history;
mod letter;
mod level;
mod more;
mod music;
mod page;
mod picture;
mod recorder;
#[cfg(feature = "bots")]
mod replays;
mod round;
mod rules;
pub mod saved;
mod script;
mod send;
mod sheet;
mod sky;
mod slide;
#[cfg(test)]
mod tests;
mod tool;
#[cfg(test)]
mod trial;
mod wet;

use crate::common::*;

pub const BOSS: Boss = Boss {
    round: minigame!("moon", "One line, three stars!", round::play)
        .boss()
        .revision(3)
        .controls(Controls::Draw)
        .colour(GRAPE)
        .files(&["letter.txt", "glyphs.txt", "card.css", "gallery.css"]),
    title: "Moon",
    briefing: "Draw a ramp, and the moon rolls down it.",
    medals: [600, 1_500, 2_300],
    full: |screen, visit| Box::pin(full::play(screen, visit)),
};

/// One of the game's own files.
fn text<'v>(visit: &'v Visit, name: &str) -> &'v str {
    str::from_utf8(visit.kit.file(name)).unwrap_or_default()
}

/// The clean code of the level in some text, or what is wrong with it.
pub fn level_in(text: &str) -> Result<String, &'static str> {
    file::decode(text).map(|drawing| file::encode(&drawing))
}
