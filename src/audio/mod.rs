//! Synthesised effects and music.
//!
//! Sound is output only: nothing waits for it, and where the browser has none, every call here does
//! nothing. Effects belong to a stage: see [`Stage::sound`](crate::Stage::sound).

mod bus;
mod mixer;
mod music;
mod pulse;
mod synth;
mod track;

pub use bus::Hum;
pub use synth::{SAMPLE_RATE, Sound, Tone, render};
pub use track::{Track, Voice};

pub(crate) use {bus::Bus, mixer::Mixer};

use crate::assets::Clip;
use music::Source;
use std::rc::Rc;

/// The page's music and volume.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(screen: &Screen, march: &'static promenade::audio::Track) {
/// screen.audio().play(march);
/// screen.audio().set_tempo(1.25);
/// screen.clock().sleep(10_000).await;
/// screen.audio().stop();
/// # }
/// ```
#[derive(Clone)]
pub struct Audio(pub(crate) Rc<Mixer>);

impl Audio {
    /// Fades over to a track and loops it. If it is already playing, it plays on.
    pub fn play(&self, track: &'static Track) {
        self.0.music.borrow_mut().change(Some(Source::Track(track)));
    }

    /// Fades over to a sound file and loops it.
    pub fn play_clip(&self, clip: &Clip) {
        self.0.music.borrow_mut().change(Some(Source::Clip(clip.0.clone())));
    }

    /// Fades the music out.
    pub fn stop(&self) {
        self.0.music.borrow_mut().change(None);
    }

    /// Plays tracks this many times faster than written, from the next beat.
    pub fn set_tempo(&self, factor: f32) {
        self.0.music.borrow_mut().tempo = factor;
    }

    /// Sets the loudness of the music and of the effects, each from 0 to 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        self.0.set_volumes(music, effects);
    }

    /// Says how many milliseconds after the picture the player hears a sound. Effects that are
    /// [known ahead](crate::Stage::sound_in) start that much earlier. Below zero, every effect waits.
    /// Input and rules are not touched.
    pub fn set_delay(&self, ms: i32) {
        self.0.delay_ms.set(ms);
    }

    /// Silences everything, or brings it back.
    pub fn set_muted(&self, muted: bool) {
        self.0.set_muted(muted);
    }

    /// Whether it is muted.
    pub fn is_muted(&self) -> bool {
        self.0.muted.get()
    }
}
