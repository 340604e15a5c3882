//! A trot in G major for the journey.

use promenade::audio::{Tone, Track, Voice};

const CALL: &str =
    "G4 . B4 . D5 . B4 D5 E5 - D5 . B4 - . . | C5 . E5 . G5 . E5 . D5 - - . B4 . G4 .";

pub static TROT: Track = Track {
    bpm: 132.0,
    voices: &[
        Voice {
            sound: &[Tone::square(440.0, 170).gain(0.09)],
            patterns: &[
                CALL,
                "A4 . C5 . E5 . C5 E5 D5 - B4 . G4 . B4 . | A4 - - . F#4 . A4 . D5 - - - . . . .",
                CALL,
                "E5 . G5 . E5 . C5 . B4 . D5 . B4 . G4 . | A4 . C5 . B4 . A4 . G4 - - - . . . .",
            ],
        },
        Voice {
            sound: &[Tone::triangle(440.0, 190).gain(0.32)],
            patterns: &[
                "G2 . . . D3 . . . G2 . . . D3 . B2 . | C3 . . . G3 . . . G2 . . . D3 . . .",
                "A2 . . . E3 . . . G2 . . . D3 . . . | D3 . . . A2 . . . D3 . . . F#2 . . .",
            ],
        },
        Voice {
            sound: &[Tone::sine(140.0, 100).to(50.0).gain(0.35)],
            patterns: &["x . . . . . . ."],
        },
        Voice { sound: &[Tone::noise(6000.0, 35).gain(0.1)], patterns: &[". . x . x . x x"] },
    ],
};
