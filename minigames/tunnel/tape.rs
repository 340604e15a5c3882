//! A run as its start and what was held on each tick.

use super::grade::Grade;
use super::rules::{World, ship::Intent};
use crate::common::code;

/// Raise it when the rules change, since an old tape would then show a run that never was.
const VERSION: u8 = 1;
/// The seed, the grade and the zone.
const HEADER: usize = 6;
/// An hour at five changes a second. A longer run is kept up to there.
const MOST_BYTES: usize = 36_000;

/// The header, then pairs of an intent and the number of ticks for which it was held.
pub struct Tape(Vec<u8>);

impl Tape {
    pub fn new(seed: u32, grade: u8, zone: u8) -> Self {
        let mut bytes = Vec::with_capacity(MOST_BYTES);
        let [a, b, c, d] = seed.to_le_bytes();
        bytes.extend_from_slice(&[a, b, c, d, grade, zone]);
        Self(bytes)
    }

    pub fn read(text: &str) -> Option<Self> {
        let bytes: Vec<u8> = code::decode(VERSION, text).ok()?;
        (bytes.len() >= HEADER && usize::from(bytes[4]) < Grade::ALL.len()).then_some(Self(bytes))
    }

    pub fn text(&self) -> String {
        code::encode(VERSION, &self.0)
    }

    pub fn grade(&self) -> Grade {
        Grade::ALL[usize::from(self.0[4])]
    }

    /// The world as the run began.
    pub fn world(&self) -> World {
        let bytes = &self.0;
        let seed = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        World::new(seed, bytes[4], bytes[5].into())
    }

    pub fn record(&mut self, intent: Intent) {
        if self.0.len() >= MOST_BYTES {
            return;
        }
        match &mut self.0[HEADER..] {
            [.., last, ticks] if *last == intent && *ticks < u8::MAX => *ticks += 1,
            _ => self.0.extend_from_slice(&[intent, 1]),
        }
    }

    /// One intent for each tick.
    pub fn intents(&self) -> impl Iterator<Item = Intent> {
        let (mut rest, mut used) = (&self.0[HEADER..], 0);
        std::iter::from_fn(move || {
            let [intent, ticks, later @ ..] = rest else { return None };
            used += 1;
            if used >= *ticks {
                (rest, used) = (later, 0);
            }
            Some(*intent)
        })
    }
}
