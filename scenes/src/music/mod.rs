//! The tracks, and the band that plays them.

mod boss;
mod outro;
mod rounds;
mod title;

pub use {boss::BOSS, outro::OUTRO, rounds::ROUNDS, title::TITLE};

use promenade::audio::{Sound, Tone};

const KICK: &Sound = &[Tone::sine(150.0, 150).to(42.0).gain(0.36)];
const SNARE: &Sound =
    &[Tone::noise(2400.0, 130).gain(0.2), Tone::triangle(210.0, 70).to(150.0).gain(0.12)];
const HAT: &Sound = &[Tone::noise(7800.0, 40).gain(0.08)];
/// With a square an octave up, so that a phone's speaker has something to play.
const BASS: &Sound =
    &[Tone::triangle(440.0, 170).held().gain(0.17), Tone::square(880.0, 130).gain(0.07)];
const LEAD: &Sound = &[
    Tone::square(440.0, 240).wobble(5.5, 0.005).gain(0.17),
    Tone::sine(440.0, 200).after(170).gain(0.04),
];
const MARIMBA: &Sound = &[Tone::sine(440.0, 330).gain(0.2), Tone::sine(1760.0, 70).gain(0.06)];
/// A bare fifth, which suits major and minor chords alike.
const STAB: &Sound = &[Tone::saw(440.0, 130).gain(0.06), Tone::saw(659.3, 130).gain(0.05)];

#[cfg(test)]
mod tests {
    use super::*;
    use promenade::audio::SAMPLE_RATE;

    #[test]
    fn every_second_of_every_track_is_heard_and_none_clips() {
        for track in [&TITLE, &ROUNDS, &BOSS, &OUTRO] {
            for second in track.render().chunks_exact(SAMPLE_RATE as usize) {
                let power =
                    second.iter().map(|sample| sample * sample).sum::<f32>() / second.len() as f32;
                assert!(power.sqrt() > 0.04, "a second is as quiet as {}", power.sqrt());
                assert!(second.iter().all(|sample| sample.abs() < 1.0));
            }
        }
    }

    #[test]
    fn every_voice_fills_whole_bars_and_loops_with_the_others() {
        for track in [&TITLE, &ROUNDS, &BOSS, &OUTRO] {
            let steps = track.beats() * 4;
            assert!(steps >= 16 * 16, "a track has sixteen bars or more");
            assert!(
                track.lengths().iter().all(|length| length % 16 == 0 && steps % length == 0),
                "{:?}",
                track.lengths()
            );
        }
    }
}
