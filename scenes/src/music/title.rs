//! A stroll in C: C, Am, F, G, then a middle on F, Em, Dm, G.

use super::*;
use promenade::audio::{Track, Voice};

const CALL: &str = "E5 . . G5 . . E5 . D5 . C5 . D5 . E5 . | C5 . . A4 - - . . . . A4 . C5 . D5 .";
const VERSE_BASS: &str = "C3 . . . G2 . . C3 . . C3 . G2 . B2 . | A2 . . . E2 . . A2 . . A2 . E2 . G2 . | \
    F2 . . . C3 . . F2 . . F2 . A2 . C3 . | G2 . . . D3 . . G2 . . G2 . A2 . B2 .";
const MIDDLE_BASS: &str = "F2 - . . . . F2 . C3 - . . A2 . . . | E2 - . . . . E2 . B2 - . . G2 . . . | \
    D2 - . . . . D2 . A2 - . . F2 . . . | G2 . . G2 . . G2 . G2 . . . A2 . B2 .";
const VERSE_CHORDS: &str = ". . C4 . . . C4 . . . C4 . . . C4 . | . . A3 . . . A3 . . . A3 . . . A3 . | \
    . . F3 . . . F3 . . . F3 . . . F3 . | . . G3 . . . G3 . . . G3 . . . G3 .";
const MIDDLE_CHORDS: &str = "F3 - - - - - . . . . F3 . . . . . | E3 - - - - - . . . . E3 . . . . . | \
    D3 - - - - - . . . . D3 . . . . . | G3 . . G3 . . G3 . G3 - - . . . . .";
const BACKBEAT: &str = ". . . . x . . . . . . . x . . .";

pub static TITLE: Track = Track {
    bpm: 108.0,
    voices: &[
        Voice {
            sound: MARIMBA,
            patterns: &[
                CALL,
                "F5 . . A5 . . F5 . E5 . D5 . C5 . A4 . | B4 . . D5 . . G5 - - - . . . . . .",
                CALL,
                "F5 . . A5 . . C6 . A5 . G5 . F5 . E5 . | D5 . . G5 . . B4 . C5 - - - . . . .",
                "A5 - - . . . G5 . A5 . C6 . . . A5 . | G5 - - . . . E5 . G5 . B5 . . . G5 .",
                "F5 - - . . . E5 . F5 . A5 . . . F5 . | D5 . . E5 . . F5 . G5 - - . F5 . D5 .",
                CALL,
                "A5 . . G5 . . F5 . A5 . G5 . F5 . E5 . | D5 . . E5 . . D5 . C5 - - - . . G4 .",
            ],
        },
        Voice { sound: BASS, patterns: &[VERSE_BASS, VERSE_BASS, MIDDLE_BASS, VERSE_BASS] },
        Voice { sound: STAB, patterns: &[VERSE_CHORDS, VERSE_CHORDS, MIDDLE_CHORDS, VERSE_CHORDS] },
        Voice { sound: KICK, patterns: &["x . . . . . . x . . x . . . . ."] },
        Voice {
            sound: SNARE,
            patterns: &[BACKBEAT, BACKBEAT, BACKBEAT, ". . . . x . . . . . . . x . x x"],
        },
        Voice { sound: HAT, patterns: &["x . x . . . x . x . x . . . x x"] },
    ],
};
