//! The audio context: made at the first gesture, and running only while it may be heard.

use super::pulse::{Health, Pulse};
use super::{SAMPLE_RATE, music::Music};
use crate::dom;
use crate::time::Wait;
use gloo_events::EventListener;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::Waker;
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioNode, GainNode,
};

pub(crate) struct Mixer {
    /// `None` until it is needed, and if the browser has no sound.
    output: RefCell<Option<Rc<Output>>>,
    pulse: Cell<Pulse>,
    bell: Waker,
    pub(super) music: RefCell<Music>,
    pub(super) muted: Cell<bool>,
    /// Of the music and of the effects.
    volumes: Cell<(f32, f32)>,
    /// How late the player's speakers are.
    pub(super) delay_ms: Cell<i32>,
    unlocked: Cell<bool>,
    paused: Cell<bool>,
    hidden: Cell<bool>,
    /// How many faders that stages own are connected.
    pub faders: Cell<usize>,
}

pub(super) struct Output {
    pub context: AudioContext,
    /// The player's two volumes. Both go through a limiter, which keeps many sounds from clipping.
    pub music: GainNode,
    pub effects: GainNode,
    _on_state: EventListener,
}

impl Mixer {
    pub fn new(bell: Waker) -> Self {
        Self {
            output: RefCell::default(),
            pulse: Cell::default(),
            bell,
            music: RefCell::default(),
            muted: Cell::new(false),
            volumes: Cell::new((1.0, 1.0)),
            delay_ms: Cell::new(0),
            unlocked: Cell::new(false),
            paused: Cell::new(false),
            hidden: Cell::new(false),
            faders: Cell::new(0),
        }
    }

    /// Called on every gesture, since only then may sound start, or recover from an interruption.
    pub fn unlock(&self) {
        // Only some browsers count a gamepad's button as one.
        if !dom::has_been_pressed() {
            return;
        }
        self.take_pulse(false);
        if self.pulse.get().health == Health::Dead {
            self.music.borrow_mut().restart();
            self.close();
        }
        self.unlocked.set(true);
        self.follow();
        self.take_pulse(true);
    }

    pub fn set_paused(&self, paused: bool) {
        self.paused.set(paused);
        self.follow();
    }

    pub fn set_hidden(&self, hidden: bool) {
        self.hidden.set(hidden);
        self.follow();
    }

    pub(super) fn set_muted(&self, muted: bool) {
        self.muted.set(muted);
        self.follow();
    }

    pub(super) fn set_volumes(&self, music: f32, effects: f32) {
        self.volumes.set((music, effects));
        self.follow();
    }

    pub fn close(&self) {
        self.pulse.take();
        // A panic may have come while it was borrowed.
        if let Some(output) = self.output.try_borrow_mut().ok().and_then(|mut it| it.take()) {
            let _ = output.context.close();
        }
    }

    /// Schedules the music a little ahead, and says when to do so again.
    pub fn conduct(&self) -> Wait {
        let look = self.take_pulse(false);
        let beat = self.running().and_then(|output| self.music.borrow_mut().conduct(&output));
        look.into_iter().chain(beat).reduce(f64::min).map_or(Wait::Nothing, Wait::Ms)
    }

    /// Nothing is scheduled on a context that is not running, or it would all sound at once later.
    pub(super) fn running(&self) -> Option<Rc<Output>> {
        let is_well = self.is_wanted() && !self.pulse.get().has_stalled();
        self.output().filter(|output| is_well && output.is_running())
    }

    fn output(&self) -> Option<Rc<Output>> {
        self.output.borrow().clone()
    }

    /// Sees whether time moves on a context that says it runs, or that a gesture has told to.
    /// Returns the milliseconds until it should be seen to again.
    fn take_pulse(&self, is_gesture: bool) -> Option<f64> {
        let (output, before) = (self.output().filter(|_| self.is_wanted())?, self.pulse.get());
        if !(is_gesture || before.is_watched() || output.is_running()) {
            return None;
        }
        let now_ms = dom::window().performance()?.now();
        let pulse = before.after(output.context.current_time(), now_ms);
        self.pulse.set(pulse);
        if pulse.health == Health::Restarted && before.health != Health::Restarted {
            let _ = (output.context.suspend(), output.context.resume());
        }
        pulse.wait_ms(now_ms)
    }

    fn is_wanted(&self) -> bool {
        !(self.muted.get() || self.paused.get() || self.hidden.get())
    }

    fn follow(&self) {
        if !self.is_wanted() {
            self.pulse.take();
        } else if self.unlocked.get() && self.output().is_none() {
            self.output.replace(Output::new(self.bell.clone()).map(Rc::new));
        }
        if let Some(Output { context, music, effects, .. }) = self.output().as_deref() {
            music.gain().set_value(self.volumes.get().0);
            effects.gain().set_value(self.volumes.get().1);
            // Neither promise is awaited: a resume may never settle.
            let _ = if self.is_wanted() { context.resume() } else { context.suspend() };
        }
    }
}

impl Output {
    fn new(bell: Waker) -> Option<Self> {
        choose_session();
        let context = AudioContext::new().ok()?;
        let limiter = context.create_dynamics_compressor().ok()?;
        limiter.threshold().set_value(-6.0);
        limiter.knee().set_value(6.0);
        limiter.connect_with_audio_node(&context.destination()).ok()?;
        let _on_state = EventListener::new(&context, "statechange", move |_| bell.wake_by_ref());
        let [music, effects] = [context.create_gain().ok()?, context.create_gain().ok()?];
        music.connect_with_audio_node(&limiter).ok()?;
        effects.connect_with_audio_node(&limiter).ok()?;
        Some(Self { context, music, effects, _on_state })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    pub fn fader(&self, into: &AudioNode) -> Option<GainNode> {
        let fader = self.context.create_gain().ok()?;
        fader.connect_with_audio_node(into).ok()?;
        Some(fader)
    }

    pub fn buffer(&self, samples: &[f32]) -> Option<AudioBuffer> {
        let buffer =
            self.context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32).ok()?;
        buffer.copy_to_channel(samples, 0).ok()?;
        Some(buffer)
    }

    /// Plays a buffer from a time on the audio clock, or at once if that has passed.
    pub fn start(
        &self,
        buffer: &AudioBuffer,
        into: &AudioNode,
        at: f64,
    ) -> Option<AudioBufferSourceNode> {
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(into).ok()?;
        source.start_with_when(at).ok()?;
        Some(source)
    }
}

/// Has an iPhone's silent switch silence the game, and the player's own music play on beside it.
/// The other choice, `playback`, overrides both. A page that has already chosen keeps its choice.
fn choose_session() {
    if let Some(session) = dom::member(&dom::window().navigator(), "audioSession")
        && dom::member(&session, "type").is_some_and(|kind| kind == "auto")
    {
        let _ = js_sys::Reflect::set(&session, &"type".into(), &"ambient".into());
    }
}

/// Takes a fader to a level, most of the way in `seconds`.
pub(super) fn fade(fader: &GainNode, level: f32, seconds: f64) {
    let _ = fader.gain().set_target_at_time(level, fader.context().current_time(), seconds / 3.0);
}

/// Stops a looping source after `seconds`.
pub(super) fn stop(source: &AudioBufferSourceNode, seconds: f64) {
    web_sys::AudioScheduledSourceNode::stop_with_when(
        source,
        source.context().current_time() + seconds,
    )
    .ok();
}
