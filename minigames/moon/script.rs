//! Turns `letter.txt` into drawings, as if a pen had been recorded: it wobbles, and it takes time.

use super::drawing::{Drawing, Ink, LONGEST_PAUSE_MS, Stroke, resample};
use promenade::prelude::*;

/// One step of a glyph's grid, whose baseline is row 7.
const GLYPH_UNIT: f32 = 7.4;
const SLANT: f32 = 0.12;
/// The word for a curve in each ink.
const CURVES: [&str; 4] = ["curve", "fine", "spring", "breeze"];

/// A page of the letter: one level.
#[derive(Clone, Default)]
pub struct Page {
    pub drawing: Drawing,
    pub words: String,
    pub tip: String,
    /// Straight lines that win it.
    pub answer: Vec<Stroke>,
}

/// # Panics
/// If a line of the script is not understood.
pub fn read(script: &str, glyphs: &str) -> Vec<Page> {
    let (mut pages, rng) = (Vec::new(), &mut Rng::new(0));
    for line in script.split('\n').map(str::trim_ascii_end) {
        if line == "page" {
            *rng = Rng::new(pages.len() as u32);
            pages.push(Page::default());
            continue;
        }
        let Some(page) = pages.last_mut() else { continue };
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (numbers, words) = rest.split_once(':').unwrap_or((rest, ""));
        let pair = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            Some(vec2(x.parse::<u32>().ok()? as f32, y.parse::<u32>().ok()? as f32))
        };
        let points: Vec<Vec2> = numbers.split(' ').filter_map(pair).collect();
        let strokes = &mut page.drawing.strokes;
        match (verb, &points[..]) {
            ("", _) => {}
            ("tip", _) => page.tip = rest.to_owned(),
            ("floats", _) => page.drawing.floats = true,
            ("moon", &[at]) => page.drawing.moon = at,
            ("stars", _) => page.drawing.stars = points,
            ("answer", _) => page.answer.push(Stroke::chalk(points)),
            ("line", _) => strokes.push(pen(Ink::Chalk, &points, rng)),
            ("ring", &[centre, radii]) => {
                let around = |step| centre + math::heading(step as f32 * 10.0) * radii;
                strokes.push(pen(Ink::Chalk, &Vec::from_iter((0..38).map(around)), rng));
            }
            ("note", &[start]) => {
                let words = words.trim_ascii_start();
                write(strokes, words, start, glyphs, rng);
                page.words += words;
                page.words += " ";
            }
            _ => match CURVES.iter().position(|&curve| curve == verb) {
                Some(ink) => strokes.push(pen(Ink::ALL[ink], &spline(&points), rng)),
                None => panic!("letter.txt: cannot read `{line}`"),
            },
        }
    }
    pages
}

fn write(strokes: &mut Vec<Stroke>, words: &str, mut at: Vec2, glyphs: &str, rng: &mut Rng) {
    for letter in words.chars() {
        if letter == ' ' {
            at.x += 3.0 * GLYPH_UNIT;
            continue;
        }
        let Some(glyph) = glyphs.split('\n').find_map(|line| line.strip_prefix(letter)) else {
            panic!("glyphs.txt has no `{letter}`");
        };
        let (size, lift) = (GLYPH_UNIT * rng.float(0.94..1.06), rng.float(-2.0..2.0));
        let mut width = 0.0f32;
        for run in glyph.split_ascii_whitespace() {
            let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as f32;
            let place = |pair: &[u8]| {
                let (x, y) = (digit(pair[0]), digit(pair[1]) - 7.0);
                width = width.max(x);
                at + vec2(x - y * SLANT, y) * size + Vec2::Y * lift
            };
            let knots: Vec<Vec2> = run.as_bytes().chunks_exact(2).map(place).collect();
            strokes.push(pen(Ink::Pencil, &spline(&knots), rng));
        }
        at.x += (width + 1.7) * GLYPH_UNIT;
    }
}

/// A Catmull-Rom curve through some points. A point given twice is a corner.
fn spline(knots: &[Vec2]) -> Vec<Vec2> {
    const STEPS: usize = 8;
    let knot = |index: usize| knots[index.saturating_sub(1).min(knots.len() - 1)];
    let point = |step: usize| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|offset| knot(step / STEPS + offset));
        let t = (step % STEPS) as f32 / STEPS as f32;
        if b == c {
            return b;
        }
        b + (c - a + (a * 2.0 - b * 5.0 + c * 4.0 - d + ((b - c) * 3.0 + d - a) * t) * t) * t / 2.0
    };
    (0..=(knots.len() - 1) * STEPS).map(point).collect()
}

/// Goes over a line with a slight waver, slowly at its ends and quickly in between.
fn pen(ink: Ink, line: &[Vec2], rng: &mut Rng) -> Stroke {
    let (spacing, waver, pause) =
        if ink == Ink::Pencil { (4.0, 0.7, 30) } else { (12.0, 1.6, 110) };
    let phase = rng.float(0.0..6.0);
    let mut points = resample(line, spacing);
    let mut waits_ms = Vec::new();
    let count = points.len();
    for (index, point) in points.iter_mut().enumerate() {
        let along = phase + index as f32 * 0.27;
        *point += vec2(math::sin(along), math::cos(along * 0.7)) * waver;
        let from_end = index.min(count - index) as u16;
        let lifted = if index == 0 { pause + rng.below(pause.into()) as u16 } else { 0 };
        waits_ms.push((2 + 6 / (1 + from_end) + lifted).min(LONGEST_PAUSE_MS));
    }
    Stroke { ink, points, waits_ms }
}
