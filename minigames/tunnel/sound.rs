//! Effects, and a driving track in E minor.

use crate::common::*;
use promenade::audio::{Track, Voice};

pub const ENGINE: Tone = Tone::saw(42.0, 500).gain(0.05);

/// In the order of [`Cue`](super::rules::Cue).
pub const CUES: [&Sound; 12] = [
    &[Tone::square(1300.0, 60).to(400.0).gain(0.05)],
    &[Tone::square(240.0, 45).gain(0.12)],
    &[Tone::noise(1800.0, 220).to(200.0).gain(0.45)],
    &[Tone::noise(1400.0, 900).to(60.0).gain(0.8), Tone::sine(120.0, 700).to(30.0).gain(0.6)],
    &[Tone::saw(420.0, 500).to(50.0), Tone::noise(900.0, 400).gain(0.6)],
    sounds::TAP,
    &[Tone::saw(160.0, 380).to(1400.0).gain(0.22)],
    &[Tone::triangle(660.0, 60).gain(0.2)],
    &[Tone::triangle(130.0, 110).to(260.0).gain(0.4)],
    sounds::DING,
    &[Tone::saw(330.0, 800).wobble(4.0, 0.25).held().gain(0.13)],
    &[Tone::square(1760.0, 70).gain(0.12)],
];

const RIFF: &str = "E5 . B4 E5 . B4 G5 - . F#5 . E5 D5 . B4 .";
const LOW: &str = "E2 . E3 E2 . E2 E3 E2 E2 . E3 E2 . E2 D3 E3";

pub static DRIVE: Track = Track {
    bpm: 156.0,
    voices: &[
        Voice {
            sound: &[Tone::square(440.0, 150).gain(0.07)],
            patterns: &[
                RIFF,
                RIFF,
                "E5 . C5 E5 . C5 G5 - . A5 . G5 E5 . C5 .",
                "F#5 - - D5 - - A5 - - - F#5 . D5 . A4 .",
                RIFF,
                "B5 - - G5 - - E5 - B5 - A5 - G5 - F#5 -",
                "G5 - - E5 - - C5 - C6 - B5 - A5 - G5 -",
                "A5 - - - F#5 - - - D5 . F#5 . A5 . B5 .",
            ],
        },
        Voice {
            sound: &[Tone::saw(440.0, 110).gain(0.15)],
            patterns: &[
                LOW,
                LOW,
                "C2 . C3 C2 . C2 C3 C2 C2 . C3 C2 . C2 B2 C3",
                "D2 . D3 D2 . D2 D3 D2 D2 . D3 D2 . D2 A2 D3",
            ],
        },
        Voice { sound: &[Tone::sine(160.0, 120).to(42.0).gain(0.45)], patterns: &["x . . ."] },
        Voice { sound: &[Tone::noise(2200.0, 110).gain(0.22)], patterns: &[". . . . x . . ."] },
        Voice { sound: &[Tone::noise(8000.0, 30).gain(0.1)], patterns: &[". . x x"] },
    ],
};
