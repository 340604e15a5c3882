//! A lullaby for the letter: a slow waltz in C, whose notes leave room for the stars' bells.

use promenade::audio::{Tone, Track, Voice};

const ROCK: &str = "E5 - - . G5 . E5 - - . D5 . | C5 - - . D5 . A4 - - - . .";

pub static LULLABY: Track = Track {
    bpm: 56.0,
    voices: &[
        Voice {
            sound: &[Tone::sine(440.0, 700).gain(0.13)],
            patterns: &[
                ROCK,
                "A4 - - . C5 . D5 - - . E5 . | D5 - - - - . G4 - - - . .",
                ROCK,
                "A5 - - . G5 . E5 - - . C5 . | D5 - - . G4 . C5 - - - . .",
            ],
        },
        Voice {
            sound: &[Tone::triangle(440.0, 520).gain(0.16)],
            patterns: &[
                "C3 . G3 . E4 . C3 . G3 . E4 . | A2 . E3 . C4 . A2 . E3 . C4 .",
                "F2 . C3 . A3 . F2 . C3 . A3 . | G2 . D3 . G3 . G2 . D3 . G3 .",
            ],
        },
        Voice { sound: &[Tone::sine(95.0, 160).to(55.0).gain(0.14)], patterns: &["x . . . . ."] },
        Voice {
            sound: &[Tone::noise(5200.0, 90).swell(30).gain(0.025)],
            patterns: &[". . x . x ."],
        },
    ],
};
