//! A level as a code, for a file, a link or the save. docs/moon.md describes the format.

use super::drawing::{Drawing, Ink, LONGEST_PAUSE_MS, SIDE, Stroke};
use crate::common::code::{self, Unreadable};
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
const DAMAGED: &str = "That level is cut short or altered, or is no Moon level.";

type Place = (i16, i16);
/// A step from the point before, and the milliseconds that it took.
type Mark = (Place, u16);
/// Whether the moon floats, its place, the stars, and each stroke's ink and marks.
type Body = (bool, Place, Vec<Place>, Vec<(u8, Vec<Mark>)>);

/// FNV-1a, so that an altered code is refused and does not open as some other level.
fn checksum(body: &Body) -> u32 {
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    code::encode(VERSION, body).bytes().fold(0x811c_9dc5, mix)
}

pub fn encode(drawing: &Drawing) -> String {
    let place = |point: Vec2| (point.x as i16, point.y as i16);
    let mut pen = Vec2::ZERO;
    let strokes = drawing.strokes.iter().map(|stroke| {
        let marks = stroke.points.iter().zip(&stroke.waits_ms).map(|(point, &wait_ms)| {
            let step = point.round() - pen;
            pen += step;
            (place(step), wait_ms)
        });
        (stroke.ink as u8, marks.collect())
    });
    let stars = drawing.stars.iter().copied().map(place).collect();
    let body: Body = (drawing.floats, place(drawing.moon), stars, strokes.collect());
    code::encode(VERSION, &(checksum(&body), body))
}

/// Takes a code or a whole link, however it is wrapped or padded. The error is for the player.
pub fn decode(text: &str) -> Result<Drawing, &'static str> {
    if text.len() > MOST_BYTES as usize {
        return Err(TOO_LARGE);
    }
    let text: String = text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}').collect();
    if text.is_empty() {
        return Err("That level is empty.");
    }
    let code = text.split(['?', '&']).find_map(|part| part.strip_prefix("code="));
    let (sum, body): (u32, Body) = match code::decode(VERSION, code.unwrap_or(&text)) {
        Ok(read) => read,
        Err(Unreadable::Damaged) => return Err(DAMAGED),
        Err(Unreadable::Newer) => return Err("That level needs a newer Only One. Try reloading."),
    };
    if sum != checksum(&body) {
        return Err(DAMAGED);
    }
    let drawing = unpack(body).ok_or(DAMAGED)?;
    let lines = drawing.strokes.iter().flat_map(|stroke| &stroke.points);
    let is_inside = |point: &Vec2| point.min_element() >= 0.0 && point.max_element() <= SIDE;
    if drawing.points() > MOST_POINTS {
        Err(TOO_MANY_POINTS)
    } else if drawing.stars.len() > MOST_STARS {
        Err(TOO_MANY_STARS)
    } else if !lines.chain(&drawing.stars).chain([&drawing.moon]).all(is_inside) {
        Err("That level runs off the page.")
    } else {
        Ok(drawing)
    }
}

fn unpack((floats, moon, stars, packed): Body) -> Option<Drawing> {
    let point = |(x, y): Place| vec2(x.into(), y.into());
    let (mut pen, mut strokes) = (Vec2::ZERO, Vec::new());
    for (ink, marks) in packed {
        let ink = *Ink::ALL.get(usize::from(ink)).filter(|_| !marks.is_empty())?;
        let mut stroke = Stroke { ink, points: Vec::new(), waits_ms: Vec::new() };
        for (step, wait_ms) in marks {
            pen += point(step);
            stroke.points.push(pen);
            stroke.waits_ms.push(wait_ms.min(LONGEST_PAUSE_MS));
        }
        strokes.push(stroke);
    }
    Some(Drawing {
        strokes,
        moon: point(moon),
        stars: stars.into_iter().map(point).collect(),
        floats,
    })
}
