//! A level as a code, for a file, a link or the save. docs/moon.md describes the format.

use super::drawing::{Drawing, Ink, LONGEST_PAUSE_MS, SIDE, Stroke};
use crate::common::code::{self, Unreadable};
use crate::common::paste::Paste;
use promenade::prelude::*;

const VERSION: u8 = 1;
pub const MOST_POINTS: usize = 60_000;
pub const MOST_STARS: usize = 25;
pub const MOST_BYTES: u32 = 1_000_000;
/// Many servers refuse a longer address.
pub const LONGEST_LINK: usize = 8_000;

pub const TOO_LARGE: &str = "That is over 1 MB, too large to be a level.";
pub const TOO_MANY_POINTS: &str = "A level holds 60,000 points at most.";
pub const TOO_MANY_STARS: &str = "A level holds 25 stars at most.";
pub const EMPTY: &str = "That level is empty.";
const NEWER: &str = "That level needs a newer Only One. Try reloading.";
const DAMAGED: &str = "That level is cut short or altered, or is no Moon level.";

/// Whether there is nothing in it to keep.
pub fn is_blank(drawing: &Drawing) -> bool {
    drawing.strokes.is_empty() && drawing.stars.is_empty()
}

/// So that an altered code is refused and does not open as some other level.
fn checksum(body: &[u8]) -> u32 {
    code::checksum(&code_of(body))
}

/// Every field is a varint, so they are written here: serde's code for them would cost the site 2 KB.
fn put(bytes: &mut Vec<u8>, mut number: usize) {
    while number > 127 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn put_place(bytes: &mut Vec<u8>, place: Vec2) {
    for along in [place.x as i32, place.y as i32] {
        put(bytes, ((along << 1) ^ (along >> 31)) as usize);
    }
}

fn take(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for digit in 0..5 {
        let byte = *bytes.split_off_first()?;
        number |= u32::from(byte & 127) << (7 * digit);
        if byte < 128 {
            return (digit < 4 || byte < 16).then_some(number);
        }
    }
    None
}

fn take_place(bytes: &mut &[u8]) -> Option<Vec2> {
    let signed = |number: u32| ((number >> 1) as i32 ^ -(number as i32 & 1)) as f32;
    Some(vec2(signed(take(bytes)?), signed(take(bytes)?)))
}

pub fn encode(drawing: &Drawing) -> String {
    code_of(&pack(drawing))
}

pub fn code_of(packed: &[u8]) -> String {
    code::from_bytes(VERSION, packed)
}

/// The checksum that a packed level begins with, which tells it from others without reading it all.
pub fn fingerprint(mut packed: &[u8]) -> u32 {
    take(&mut packed).unwrap_or(0)
}

/// The bytes of a code, which is how the shelf keeps a level.
pub fn pack(drawing: &Drawing) -> Vec<u8> {
    let (body, mut pen) = (&mut vec![u8::from(drawing.floats)], Vec2::ZERO);
    put_place(body, drawing.moon);
    put(body, drawing.stars.len());
    drawing.stars.iter().for_each(|&star| put_place(body, star));
    put(body, drawing.strokes.len());
    for stroke in &drawing.strokes {
        put(body, stroke.ink as usize);
        put(body, stroke.points.len());
        for (point, &wait_ms) in stroke.points.iter().zip(&stroke.waits_ms) {
            put_place(body, point.round() - pen);
            put(body, wait_ms.into());
            pen = point.round();
        }
    }
    let mut whole = Vec::new();
    put(&mut whole, checksum(body) as usize);
    whole.extend_from_slice(body);
    whole
}

/// Takes a code or a whole link, however it is wrapped or padded. The error is for the player.
pub fn decode(text: &str) -> Result<Drawing, &'static str> {
    if text.len() > MOST_BYTES as usize {
        return Err(TOO_LARGE);
    }
    let paste = Paste::new(text);
    if paste.letters().is_empty() {
        return Err(EMPTY);
    }
    let mut reads = paste.candidates("code").map(read);
    let first = reads.next().unwrap_or(Err(DAMAGED));
    first.or_else(|cause| reads.find(Result::is_ok).unwrap_or(Err(cause)))
}

/// The level that some letters begin with.
fn read(mut letters: String) -> Result<Drawing, &'static str> {
    // Words may have run on after it, so their length is made one that base64 can have.
    letters += &"AAA"[..letters.len().wrapping_neg() % 4];
    match code::to_bytes(VERSION, &letters) {
        Ok(packed) => unpack(&packed),
        // Plain words can read as some far later version.
        Err(Unreadable::Newer) if letters.starts_with('A') => Err(NEWER),
        Err(_) => Err(DAMAGED),
    }
}

pub fn unpack(mut packed: &[u8]) -> Result<Drawing, &'static str> {
    let drawing = take_drawing(&mut packed).ok_or(DAMAGED)?;
    let is_inside = |point: &Vec2| point.min_element() >= 0.0 && point.max_element() <= SIDE;
    let are_inside = |points: &[Vec2]| points.iter().all(is_inside);
    let lines_fit = drawing.strokes.iter().all(|stroke| are_inside(&stroke.points));
    if drawing.points() > MOST_POINTS {
        Err(TOO_MANY_POINTS)
    } else if drawing.stars.len() > MOST_STARS {
        Err(TOO_MANY_STARS)
    } else if !(lines_fit && are_inside(&drawing.stars) && are_inside(&[drawing.moon])) {
        Err("That level runs off the page.")
    } else {
        Ok(drawing)
    }
}

fn take_drawing(bytes: &mut &[u8]) -> Option<Drawing> {
    let (sum, body) = (take(bytes)?, *bytes);
    let (floats, moon) = (take(bytes)? == 1, take_place(bytes)?);
    let (mut drawing, mut pen) = (Drawing { floats, moon, ..Drawing::default() }, Vec2::ZERO);
    for _ in 0..take(bytes)? {
        drawing.stars.push(take_place(bytes)?);
    }
    for _ in 0..take(bytes)? {
        let ink = *Ink::ALL.get(take(bytes)? as usize)?;
        let mut stroke = Stroke { ink, ..Stroke::chalk(Vec::new()) };
        for _ in 0..take(bytes).filter(|&marks| marks > 0)? {
            pen += take_place(bytes)?;
            stroke.points.push(pen);
            stroke.waits_ms.push(take(bytes)?.min(LONGEST_PAUSE_MS.into()) as u16);
        }
        drawing.strokes.push(stroke);
    }
    (sum == checksum(&body[..body.len() - bytes.len()])).then_some(drawing)
}
