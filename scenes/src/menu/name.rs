//! Players' names, which may be wide, and may be written from right to left.

use promenade::prelude::*;

/// How wide a letter may be, in ems. Any beyond ASCII counts as broad, since its font is not known.
const BROAD_EMS: f32 = 1.05;
const NARROW_EMS: f32 = 0.65;

/// Adds a name, in type that shrinks to the `--room` that its style sheet gives it.
pub fn name_tag<'s>(parent: Node<'s>, classes: &str, name: &str) -> Node<'s> {
    make_room_for(parent.text(classes, name).attr("dir", "auto"), name)
}

/// Has the type of a line shrink as far as a name in it needs.
pub fn make_room_for<'s>(line: Node<'s>, name: &str) -> Node<'s> {
    let width = |letter: char| {
        if !letter.is_ascii() || "MWmw@%".contains(letter) { BROAD_EMS } else { NARROW_EMS }
    };
    line.class("fitted")
        .style("--ems", name.chars().map(width).fold(NARROW_EMS, |sum, it| sum + it))
}

/// A name for the middle of a sentence. Left bare, an Arabic one would draw the numbers and names
/// after it into its own order.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { format!("\u{2068}{name}\u{2069}") }
}
