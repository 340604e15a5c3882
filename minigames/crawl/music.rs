//! A tiptoe in D minor, which turns into a charge in the last hall, and the dungeon's own effects.

use promenade::audio::{Sound, Tone, Track, Voice};

pub const STEP: &Sound = &[Tone::noise(700.0, 35).gain(0.12)];
pub const SLAY: &Sound = &[Tone::square(520.0, 160).to(110.0).gain(0.2), Tone::noise(900.0, 120)];
pub const BOOM: &Sound = &[Tone::noise(500.0, 420).to(60.0).gain(0.8)];
pub const YELL: &Sound = &[Tone::saw(150.0, 420).to(230.0).wobble(28.0, 0.15).held().gain(0.25)];
pub const DESCENT: &Sound = &[Tone::triangle(1200.0, 700).to(300.0).wobble(9.0, 0.1).gain(0.4)];
pub const DIRGE: &Sound = &[Tone::saw(220.0, 900).to(70.0).wobble(6.0, 0.05).gain(0.25)];

const THEME: &str =
    "D4 . F4 . A4 - . G#4 A4 . F4 . D4 - . . | E4 . G4 . A#4 - . A4 G4 . E4 . C#4 - . .";

static VOICES: [Voice; 4] = [
    Voice {
        sound: &[Tone::triangle(440.0, 260).gain(0.2)],
        patterns: &[
            THEME,
            "F4 . A4 . D5 - . C5 A#4 . G4 . D4 - . . | A4 - G4 . F4 . E4 . D4 - - - . . . .",
            THEME,
            ". . . . D5 . . . . . . . A#4 . . . | . . . . A4 . . . C#5 . . . E5 . . .",
        ],
    },
    Voice {
        sound: &[Tone::triangle(440.0, 170).gain(0.34)],
        patterns: &[
            "D2 . . . A2 . . . D2 . . . A2 . F2 . | G2 . . . E2 . . . A2 . . . A2 . E2 .",
            "D2 . . . F2 . . . G2 . . . A#2 . . . | A2 . . . A2 . . . D2 . . . A2 . . .",
        ],
    },
    Voice { sound: &[Tone::sine(110.0, 130).to(45.0).gain(0.4)], patterns: &["x . x . . . . ."] },
    Voice { sound: &[Tone::noise(5000.0, 30).gain(0.07)], patterns: &[". . . . x . . x"] },
];

pub static DESCENDING: Track = Track { bpm: 88.0, voices: &VOICES };
pub static HALL: Track = Track { bpm: 150.0, voices: &VOICES };
