//! The one piece of music that is playing. A track is synthesised a beat at a time, just ahead of
//! the audio clock, so starting one costs no more than going on with it.

use super::mixer::{Output, fade, stop};
use super::{SAMPLE_RATE, Track, track::Score};
use web_sys::{AudioBuffer, AudioBufferSourceNode, GainNode};

const VOLUME: f32 = 0.5;
const FADE_IN_SECONDS: f64 = 0.3;
const FADE_OUT_SECONDS: f64 = 0.5;
/// A beat is scheduled this long before it sounds, which is how late the page may be.
const AHEAD_SECONDS: f64 = 0.2;

pub(super) enum Source {
    Track(&'static Track),
    Clip(AudioBuffer),
}

pub(super) struct Music {
    source: Option<Source>,
    playing: Option<Playing>,
    pub tempo: f32,
}

struct Playing {
    fader: GainNode,
    score: Option<Score>,
    looping: Option<AudioBufferSourceNode>,
    beat: usize,
    /// When that beat sounds, on the audio clock.
    beat_at: f64,
}

impl Default for Music {
    fn default() -> Self {
        Self { source: None, playing: None, tempo: 1.0 }
    }
}

impl Music {
    pub fn change(&mut self, source: Option<Source>) {
        if let (Some(Source::Track(old)), Some(Source::Track(new))) = (&self.source, &source)
            && std::ptr::eq(*old, *new)
        {
            return;
        }
        (self.source, self.playing) = (source, None);
    }

    /// Has the piece begin again, on whatever context there is by then.
    pub fn restart(&mut self) {
        self.playing = None;
    }

    /// Returns the milliseconds until the next beat is due to be scheduled.
    pub fn conduct(&mut self, output: &Output) -> Option<f64> {
        if self.playing.is_none() {
            self.playing = Playing::start(self.source.as_ref()?, output);
        }
        let playing = self.playing.as_mut()?;
        let (score, now) = (playing.score.as_ref()?, output.context.current_time());
        if playing.beat_at - now <= AHEAD_SECONDS {
            // After a stall the music goes on from here, instead of hurrying through what it missed.
            playing.beat_at = playing.beat_at.max(now);
            let mut samples = Vec::new();
            score.mix_beat(&mut samples, 0, playing.beat, self.tempo);
            if let Some(buffer) = output.buffer(&samples) {
                output.start(&buffer, &playing.fader, playing.beat_at);
            }
            playing.beat += 1;
            playing.beat_at += score.beat_samples(self.tempo) as f64 / f64::from(SAMPLE_RATE);
        }
        // The audio clock moves in blocks, so waking on the dot could find it not there yet.
        Some((playing.beat_at - now - AHEAD_SECONDS * 0.8) * 1000.0)
    }
}

impl Playing {
    fn start(source: &Source, output: &Output) -> Option<Self> {
        let fader = output.fader(&output.music)?;
        fader.gain().set_value(0.0);
        fade(&fader, VOLUME, FADE_IN_SECONDS);
        let (score, looping) = match source {
            Source::Track(track) => (Some(track.score()), None),
            Source::Clip(buffer) => (None, output.start(buffer, &fader, 0.0)),
        };
        looping.iter().for_each(|source| source.set_loop(true));
        Some(Self { fader, score, looping, beat: 0, beat_at: output.context.current_time() + 0.05 })
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        fade(&self.fader, 0.0, FADE_OUT_SECONDS);
        self.looping.iter().for_each(|source| stop(source, FADE_OUT_SECONDS * 2.0));
    }
}
