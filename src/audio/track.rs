//! Music as data: voices that each loop a pattern of sixteenth notes.

use super::{SAMPLE_RATE, Sound};

const STEPS_PER_BEAT: usize = 4;

/// One instrument and what it plays.
pub struct Voice {
    /// The instrument as it sounds on A4, 440 Hz. A drum is played as it is.
    pub sound: &'static Sound,
    /// Patterns played one after another, then again from the first.
    ///
    /// A pattern is steps with spaces between, four to a beat: a note such as `C4`, `F#3` or `Bb5`;
    /// `x` for a drum hit; `-` to hold the note before; `.` for a rest. A `|` is only for the eye.
    pub patterns: &'static [&'static str],
}

/// A piece of music that loops.
///
/// ```
/// use promenade::audio::{Tone, Track, Voice};
///
/// static MARCH: Track = Track {
///     bpm: 120.0,
///     voices: &[
///         Voice { sound: &[Tone::sine(150.0, 120).to(45.0)], patterns: &["x . . ."] },
///         Voice { sound: &[Tone::triangle(440.0, 200)], patterns: &["C3 . G3 . | E3 - - ."] },
///     ],
/// };
/// assert_eq!(MARCH.beats(), 2);
/// assert!(MARCH.render().iter().all(|sample| sample.abs() < 1.0));
/// ```
pub struct Track {
    /// Beats a minute.
    pub bpm: f32,
    /// The voices. Each loops at its own length.
    pub voices: &'static [Voice],
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// Semitones from A4.
    Note(i8),
    Hold,
    Rest,
}

fn step(word: &str) -> Option<Step> {
    let note = |letter: u8, accidental: i8, octave: u8| {
        let from_a = [0, 2, -9, -7, -5, -4, -2][usize::from(letter - b'A')];
        Step::Note(from_a + accidental + 12 * ((octave - b'0') as i8 - 4))
    };
    Some(match *word.as_bytes() {
        [b'|'] => return None,
        [b'.'] => Step::Rest,
        [b'-'] => Step::Hold,
        [b'x'] => Step::Note(0),
        [letter @ b'A'..=b'G', octave @ b'0'..=b'8'] => note(letter, 0, octave),
        [letter @ b'A'..=b'G', b'#', octave @ b'0'..=b'8'] => note(letter, 1, octave),
        [letter @ b'A'..=b'G', b'b', octave @ b'0'..=b'8'] => note(letter, -1, octave),
        _ => panic!("{word} is not a note, x, - or ."),
    })
}

/// A track with its patterns read.
pub(super) struct Score {
    bpm: f32,
    parts: Vec<(&'static Sound, Vec<Step>)>,
}

impl Track {
    pub(super) fn score(&self) -> Score {
        let part = |voice: &Voice| {
            let words = voice.patterns.iter().flat_map(|pattern| pattern.split_ascii_whitespace());
            (voice.sound, words.filter_map(step).collect())
        };
        Score { bpm: self.bpm, parts: self.voices.iter().map(part).collect() }
    }

    /// The length of each voice in steps, to check that they line up.
    pub fn lengths(&self) -> Vec<usize> {
        self.score().parts.iter().map(|(_, steps)| steps.len()).collect()
    }

    /// The length of its longest voice in beats.
    pub fn beats(&self) -> usize {
        self.lengths().into_iter().max().unwrap_or(0).div_ceil(STEPS_PER_BEAT)
    }

    /// The samples of one time through, exactly as they are played.
    pub fn render(&self) -> Vec<f32> {
        let (score, mut samples) = (self.score(), Vec::new());
        for beat in 0..self.beats() {
            score.mix_beat(&mut samples, beat * score.beat_samples(1.0), beat, 1.0);
        }
        samples
    }
}

impl Score {
    pub fn beat_samples(&self, tempo: f32) -> usize {
        (SAMPLE_RATE as f32 * 60.0 / (self.bpm * tempo)) as usize
    }

    /// Adds the notes that begin in one beat, with their tails.
    pub fn mix_beat(&self, samples: &mut Vec<f32>, start: usize, beat: usize, tempo: f32) {
        let step_samples = self.beat_samples(tempo) / STEPS_PER_BEAT;
        for (sound, steps) in &self.parts {
            for offset in 0..STEPS_PER_BEAT {
                let mut ahead = steps
                    .iter()
                    .cycle()
                    .skip((beat * STEPS_PER_BEAT + offset) % steps.len().max(1));
                let Some(&Step::Note(semitones)) = ahead.next() else { continue };
                let held_samples =
                    ahead.take_while(|&&step| step == Step::Hold).count() * step_samples;
                for mut tone in sound.iter().copied() {
                    tone.ms += held_samples as u32 / (SAMPLE_RATE / 1000);
                    tone.mix(samples, start + offset * step_samples, semitones.into());
                }
            }
        }
    }
}
