//! A chase in A minor: Am, F, C, G twice; a lift on F, G, Em, Am, Dm, F, E; then the band alone.

use super::*;
use promenade::audio::{Track, Voice};

const HOOK: &str = "A4 . C5 . E5 . . A5 . . G5 . E5 . . . | F5 . . E5 . . C5 . A4 - - . . . C5 D5";
const ANSWER: &str = "E5 . G5 . E5 . . C5 . . D5 . E5 . . . | D5 . . B4 . . G4 - - - . . . . . .";
const CLIMB: &str = "E5 . G5 . C6 . . B5 . . G5 . E5 . G5 . | D5 . . G5 . . B5 - - - . . A5 . G5 .";
const TACET: &str = ". . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . .";
const RUN_BASS: &str = "A2 . . A2 . . A3 . A2 . . A2 . . G2 . | F2 . . F2 . . F3 . F2 . . F2 . . G2 . | \
    C3 . . C3 . . G2 . C3 . . C3 . . A2 . | G2 . . G2 . . G3 . G2 . B2 . D3 . B2 .";
const LIFT_BASS: &str = "F2 . F3 . F2 . F3 . F2 . F3 . F2 . F3 . | G2 . G3 . G2 . G3 . G2 . G3 . G2 . F2 . | \
    E2 . E3 . E2 . E3 . E2 . E3 . E2 . G2 . | A2 . A3 . A2 . A3 . A2 . G2 . F2 . E2 . | \
    D2 . D3 . D2 . D3 . D2 . D3 . D2 . E2 . | F2 . F3 . F2 . F3 . F2 . F3 . F2 . F3 . | \
    E2 . E3 . E2 . E3 . E2 . E3 . E2 . E3 . | E2 . . E2 . . E2 . . . E2 . F#2 . G#2 .";
const RUN_CHORDS: &str = ". . A3 . . A3 . . . . A3 . . A3 . . | . . F3 . . F3 . . . . F3 . . F3 . . | \
    . . C4 . . C4 . . . . C4 . . C4 . . | . . G3 . . G3 . . . . G3 . . G3 . .";
const LIFT_CHORDS: &str = "F3 - - - - - . . F3 - - - - - . . | G3 - - - - - . . G3 - - - - - . . | \
    E3 - - - - - . . E3 - - - - - . . | A3 - - - - - . . A3 - - - - - . . | \
    D3 - - - - - . . D3 - - - - - . . | F3 - - - - - . . F3 - - - - - . . | \
    E3 - - - - - . . E3 - - - - - . . | E3 . . E3 . . E3 . . . . . . . . .";
const RIPPLE: &str = "A4 . E5 . C5 . E5 . A5 . E5 . C5 . E5 . | A4 . F5 . C5 . F5 . A5 . F5 . C5 . F5 . | \
    G4 . E5 . C5 . E5 . G5 . E5 . C5 . E5 . | G4 . D5 . B4 . D5 . G5 . A5 . B5 . D6 .";
const BACKBEAT: &str = ". . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . x";

pub static ROUNDS: Track = Track {
    bpm: 124.0,
    voices: &[
        Voice {
            sound: LEAD,
            patterns: &[
                HOOK,
                ANSWER,
                HOOK,
                CLIMB,
                "A5 - - - . . F5 . A5 . C6 . . . A5 . | B5 - - - . . G5 . D5 - - . . . G5 .",
                "G5 - - - . . E5 . G5 . B5 . . . G5 . | A5 - - - . . E5 . C5 - - . . . E5 .",
                "F5 . . E5 . . D5 . F5 . . A5 . . F5 . | A5 . . G5 . . F5 . A5 . . C6 . . A5 .",
                "B5 - - - - - . . G#5 - - - - - . . | E5 . . E5 . . E5 . . . . . B4 . G#4 .",
                TACET,
                TACET,
                TACET,
                CLIMB,
            ],
        },
        Voice {
            sound: MARIMBA,
            patterns: &[TACET, TACET, TACET, TACET, TACET, TACET, TACET, TACET, RIPPLE, RIPPLE],
        },
        Voice { sound: BASS, patterns: &[RUN_BASS, RUN_BASS, LIFT_BASS, RUN_BASS, RUN_BASS] },
        Voice {
            sound: STAB,
            patterns: &[RUN_CHORDS, RUN_CHORDS, LIFT_CHORDS, RUN_CHORDS, RUN_CHORDS],
        },
        Voice {
            sound: KICK,
            patterns: &["x . . . . . x . x . . . . . . . | x . . . . . x . x . . x . . x ."],
        },
        Voice {
            sound: SNARE,
            patterns: &[
                BACKBEAT,
                BACKBEAT,
                BACKBEAT,
                ". . . . x . . . . . . . x . . . | . . . . x . . x . x x . x x x x",
            ],
        },
        Voice { sound: HAT, patterns: &["x . x . . . x x x . x . . . x ."] },
    ],
};
