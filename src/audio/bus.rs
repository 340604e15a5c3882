//! A stage's own fader, which its effects go through so that they end with it.

use super::mixer::{Output, fade, stop};
use super::{Audio, Sound, Tone, render, synth::ratio};
use crate::assets::Clip;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use web_sys::{AudioBufferSourceNode, GainNode};

/// Short enough to seem instant, long enough not to click.
const SMOOTH_SECONDS: f64 = 0.06;

pub(crate) struct Bus {
    audio: Audio,
    fader: RefCell<Option<GainNode>>,
}

impl Bus {
    pub fn new(audio: Audio) -> Self {
        Self { audio, fader: RefCell::default() }
    }

    fn open(&self) -> Option<(Rc<Output>, GainNode)> {
        let mixer = &self.audio.0;
        let output = mixer.running()?;
        // The context may have been replaced since the last effect.
        if self.fader.borrow().as_ref().is_none_or(|fader| fader.context() != *output.context) {
            self.close();
            self.fader.replace(Some(output.fader(&output.effects)?));
            mixer.faders.set(mixer.faders.get() + 1);
        }
        Some((output, self.fader.borrow().clone()?))
    }

    fn close(&self) {
        if let Some(fader) = self.fader.take() {
            let _ = fader.disconnect();
            self.audio.0.faders.set(self.audio.0.faders.get() - 1);
        }
    }

    /// Starts a sound so that it is heard `in_ms` of real time from now, or as soon as can be.
    pub fn play(&self, sound: &Sound, semitones: f32, in_ms: f64) {
        if let Some((output, fader)) = self.open()
            && let Some(buffer) = output.buffer(&render(sound, semitones))
        {
            let wait_ms = (in_ms - f64::from(self.audio.0.delay_ms.get())).max(0.0);
            output.start(&buffer, &fader, output.context.current_time() + wait_ms / 1_000.0);
        }
    }

    pub fn play_clip(&self, clip: &Clip) {
        if let Some((output, fader)) = self.open() {
            output.start(&clip.0, &fader, 0.0);
        }
    }

    pub fn hum(&self, tone: Tone) -> Hum<'_> {
        let start = || {
            let (output, bus) = self.open()?;
            let fader = output.fader(&bus)?;
            let source = output.start(&output.buffer(&tone.endless())?, &fader, 0.0)?;
            source.set_loop(true);
            Some((source, fader))
        };
        Hum { playing: start(), stage: PhantomData }
    }
}

impl Drop for Bus {
    fn drop(&mut self) {
        self.close();
    }
}

/// A tone that sounds until it is dropped: a tap running, an engine, the wind.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// let engine = stage.hum(Tone::saw(80.0, 1_000));
/// engine.set_pitch(7.0);
/// stage.sleep(500).await;
/// drop(engine);
/// # }
/// ```
#[must_use = "the hum stops when this is dropped"]
pub struct Hum<'s> {
    playing: Option<(AudioBufferSourceNode, GainNode)>,
    stage: PhantomData<&'s Bus>,
}

impl Hum<'_> {
    /// Bends it some semitones from its own pitch.
    pub fn set_pitch(&self, semitones: f32) {
        if let Some((source, _)) = &self.playing {
            source.playback_rate().set_value(ratio(semitones));
        }
    }

    /// Sets its loudness as a share of the tone's own.
    pub fn set_level(&self, level: f32) {
        if let Some((_, fader)) = &self.playing {
            fade(fader, level, SMOOTH_SECONDS);
        }
    }
}

impl Drop for Hum<'_> {
    fn drop(&mut self) {
        self.set_level(0.0);
        self.playing.iter().for_each(|(source, _)| stop(source, SMOOTH_SECONDS * 2.0));
    }
}
