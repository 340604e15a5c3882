//! A stomp in D minor: Dm, Dm, Bb, A, with a climb through Gm and Eb.

use super::*;
use promenade::audio::{Track, Voice};

const THREAT: &str =
    "D5 - . D5 F5 . D5 . G#5 - A5 - - . . . | A5 . G5 . F5 . E5 . F5 - D5 - - . . .";
const STOMP_BASS: &str = "D2 . D2 D3 . D2 D2 . D2 . D2 D3 . D2 C3 . | D2 . D2 D3 . D2 D2 . D2 . F2 . E2 . D2 . | \
    Bb2 . Bb2 F2 . Bb2 Bb2 . Bb2 . Bb2 F2 . Bb2 G2 . | A2 . A2 E2 . A2 A2 . A2 . G2 . F2 . E2 .";
const CLIMB_BASS: &str = "G2 . G2 . G2 . G3 . G2 . G2 . G2 . F2 . | Eb2 . Eb2 . Eb2 . Eb3 . Eb2 . Eb2 . Eb2 . F2 . | \
    G2 . G2 . G2 . G3 . G2 . G2 . G#2 . G#2 . | A2 . . A2 . . A2 . A2 A2 A2 . C#3 . E3 .";
const MARCH: &str = ". . . . x . . . . . . . x . . x";

pub static BOSS: Track = Track {
    bpm: 138.0,
    voices: &[
        Voice {
            sound: LEAD,
            patterns: &[
                THREAT,
                "D5 - . D5 F5 . D5 . Bb5 - - . A5 . G5 . | E5 - - - C#5 - - - A4 - - - . . . .",
                THREAT,
                "F5 - . F5 Bb5 . F5 . D6 - - . C6 . Bb5 . | A5 - - - C#6 - - - E6 - - - . . . .",
                "G5 . . Bb5 . . D6 . . . Bb5 . G5 . . . | G5 . . Bb5 . . Eb6 . . . Bb5 . G5 . . .",
                "D6 . C6 . Bb5 . A5 . G5 . A5 . Bb5 . B5 . | C#6 . . A5 . . E5 . A5 - - - . . . .",
                THREAT,
                "Bb5 . A5 . G5 . F5 . G5 . F5 . E5 . D5 . | C#5 - - . E5 - - . A4 - - - . . . .",
            ],
        },
        Voice { sound: BASS, patterns: &[STOMP_BASS, STOMP_BASS, CLIMB_BASS, STOMP_BASS] },
        Voice { sound: KICK, patterns: &["x . . . x . . . x . . . x . . ."] },
        Voice { sound: SNARE, patterns: &[MARCH, MARCH, MARCH, ". . . . x . . . x . x . x x x x"] },
        Voice { sound: HAT, patterns: &[". . x . . . x x . . x . . . x ."] },
    ],
};
