//! A lap of honour in F: F, Dm, Bb, C, with a turn through Gm and Am.

use super::*;
use promenade::audio::{Track, Voice};

const BOW: &str = "C5 . F5 . A5 - - . G5 . F5 . G5 . A5 . | F5 - - . D5 - - . . . D5 . E5 . F5 .";
const HOME_BASS: &str = "F2 - - . . . F2 . C3 - . . A2 . . . | D2 - - . . . D2 . A2 - . . F2 . . . | \
    Bb2 - - . . . Bb2 . F2 - . . Bb2 . . . | C3 - - . . . C3 . G2 - . . E2 . . .";
const TURN_BASS: &str = "G2 - - . . . G2 . D3 - . . Bb2 . . . | A2 - - . . . A2 . E2 - . . A2 . . . | \
    Bb2 - - . . . Bb2 . F2 - . . Bb2 . . . | C3 . . C3 . . C3 . C3 . Bb2 . A2 . G2 .";
const HOME_CHORDS: &str = ". . . . F3 - - . . . . . F3 - - . | . . . . D3 - - . . . . . D3 - - . | \
    . . . . Bb3 - - . . . . . Bb3 - - . | . . . . C4 - - . . . . . C4 - - .";
const TURN_CHORDS: &str = ". . . . G3 - - . . . . . G3 - - . | . . . . A3 - - . . . . . A3 - - . | \
    . . . . Bb3 - - . . . . . Bb3 - - . | C4 . . C4 . . C4 . . . . . . . . .";

pub static OUTRO: Track = Track {
    bpm: 98.0,
    voices: &[
        Voice {
            sound: MARIMBA,
            patterns: &[
                BOW,
                "D5 . F5 . Bb5 - - . A5 . G5 . F5 . D5 . | E5 - - . G5 - - - - - . . . . . .",
                BOW,
                "D6 - - . C6 . Bb5 . A5 . G5 . F5 . G5 . | E5 . G5 . C6 - - - - - . . . . A5 .",
                "Bb5 . . A5 . . G5 . D5 - - . . . G5 . | C6 . . Bb5 . . A5 . E5 - - . . . A5 .",
                "D6 . . C6 . . Bb5 . F5 - - . G5 . A5 . | G5 . . G5 . . G5 . E5 . D5 . C5 . . .",
                BOW,
                "D5 . F5 . Bb5 . D6 . C6 . Bb5 . A5 . F5 . | G5 - - . E5 - - . F5 - - - . . . .",
            ],
        },
        Voice { sound: BASS, patterns: &[HOME_BASS, HOME_BASS, TURN_BASS, HOME_BASS] },
        Voice { sound: STAB, patterns: &[HOME_CHORDS, HOME_CHORDS, TURN_CHORDS, HOME_CHORDS] },
        Voice { sound: KICK, patterns: &["x . . . . . x . x . . . . . . ."] },
        Voice {
            sound: SNARE,
            patterns: &[". . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . x"],
        },
        Voice { sound: HAT, patterns: &[". . x . . . x . . . x . . . x x"] },
    ],
};
