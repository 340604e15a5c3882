//! Tones as data, and the samples that they make.

use crate::Rng;
use crate::math::pow;

/// Samples a second in everything that is synthesised.
pub const SAMPLE_RATE: u32 = 32_000;
const RATE: f32 = SAMPLE_RATE as f32;
/// Just long enough for a start or an end not to click.
const EDGE_MS: u32 = 3;
/// Pitch and loudness are worked out once for this many samples, a millisecond's worth.
const BLOCK: usize = 32;

/// An effect: some tones played together.
///
/// ```
/// use promenade::audio::{Sound, Tone, render};
///
/// const COIN: &Sound = &[Tone::square(988.0, 70), Tone::square(1319.0, 250).after(70)];
/// assert!(render(COIN, 0.0).iter().any(|&sample| sample > 0.1));
/// ```
pub type Sound = [Tone];

#[derive(Clone, Copy)]
enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

/// One note or noise. It starts at once, at a gain of 0.3, and dies away over its length.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(stage: &Stage) {
/// const DRIP: Tone = Tone::sine(900.0, 120).to(1_500.0).gain(0.2);
/// stage.sound(&[DRIP, DRIP.after(150)]);
/// # }
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Tone {
    wave: Wave,
    hz: f32,
    end_hz: f32,
    delay_ms: u32,
    pub(super) ms: u32,
    swell_ms: u32,
    gain: f32,
    held: bool,
    wobble: (f32, f32),
}

impl Tone {
    const fn new(wave: Wave, hz: f32, ms: u32) -> Self {
        Self {
            wave,
            hz,
            end_hz: hz,
            delay_ms: 0,
            ms,
            swell_ms: EDGE_MS,
            gain: 0.3,
            held: false,
            wobble: (0.0, 0.0),
        }
    }

    /// Pure and round: a bell, a drip, a thump.
    pub const fn sine(hz: f32, ms: u32) -> Self {
        Self::new(Wave::Sine, hz, ms)
    }

    /// Soft and woody.
    pub const fn triangle(hz: f32, ms: u32) -> Self {
        Self::new(Wave::Triangle, hz, ms)
    }

    /// Hollow and bright: a beep.
    pub const fn square(hz: f32, ms: u32) -> Self {
        Self::new(Wave::Square, hz, ms)
    }

    /// Brassy: a horn, a buzz, a voice.
    pub const fn saw(hz: f32, ms: u32) -> Self {
        Self::new(Wave::Saw, hz, ms)
    }

    /// Noise around a pitch of up to 8,000 Hz: a hiss, a splash, a bang.
    pub const fn noise(hz: f32, ms: u32) -> Self {
        Self::new(Wave::Noise, hz, ms)
    }

    /// Slides to another pitch.
    pub const fn to(self, end_hz: f32) -> Self {
        Self { end_hz, ..self }
    }

    /// Starts later.
    pub const fn after(self, delay_ms: u32) -> Self {
        Self { delay_ms, ..self }
    }

    /// Sets the loudness, 0 to 1.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Rises over some time instead of striking.
    pub const fn swell(self, swell_ms: u32) -> Self {
        Self { swell_ms, ..self }
    }

    /// Stays loud to its end.
    pub const fn held(self) -> Self {
        Self { held: true, ..self }
    }

    /// Adds vibrato: how often a second, and how far as a share of the pitch.
    pub const fn wobble(self, hz: f32, depth: f32) -> Self {
        Self { wobble: (hz, depth), ..self }
    }

    /// One second with no envelope, which loops.
    pub(super) fn endless(self) -> Vec<f32> {
        let (hz, wobble) = (self.hz.round(), (self.wobble.0.round(), self.wobble.1));
        let tone = Self { hz, end_hz: hz, wobble, delay_ms: 0, ms: 1000, ..self };
        let mut samples = Vec::new();
        tone.mix_shaped(&mut samples, 0, 1.0, false);
        samples
    }

    /// Adds the tone to `samples` from an index on, lengthening them if need be.
    pub(super) fn mix(self, samples: &mut Vec<f32>, start: usize, semitones: f32) {
        self.mix_shaped(samples, start, ratio(semitones), true);
    }

    fn mix_shaped(self, samples: &mut Vec<f32>, start: usize, pitch: f32, enveloped: bool) {
        let (start, length) = (start + count(self.delay_ms), count(self.ms));
        samples.resize(samples.len().max(start + length), 0.0);
        let slide = pow(self.end_hz / self.hz, BLOCK as f32 / length as f32);
        let (rise, fall) =
            (1.0 / count(self.swell_ms).max(1) as f32, 1.0 / count(EDGE_MS * 4) as f32);
        let mut oscillator =
            Oscillator { phase: 0.0, low: 0.0, band: 0.0, rng: Rng::new(start as u32) };
        let (mut step, mut gain) =
            (self.hz * pitch / RATE, if enveloped { 0.0 } else { self.gain });
        for block in 1..length / BLOCK + 1 {
            let end = block * BLOCK;
            let (since, left) = (end as f32, (length - end) as f32);
            let decay =
                if self.held { (left * fall).min(1.0) } else { square(left / length as f32) };
            let envelope = if enveloped { (since * rise).min(1.0) * decay } else { 1.0 };
            let vibrato = 1.0 + self.wobble.1 * sine((since * self.wobble.0 / RATE).fract());
            let gains = (gain, envelope * self.gain);
            oscillator.add(
                &mut samples[start + end - BLOCK..][..BLOCK],
                self.wave,
                step * vibrato,
                gains,
            );
            (step, gain) = (step * slide, gains.1);
        }
    }
}

/// The samples of an effect, some semitones higher or lower, at [`SAMPLE_RATE`].
pub fn render(sound: &Sound, semitones: f32) -> Vec<f32> {
    let mut samples = Vec::new();
    sound.iter().for_each(|tone| tone.mix(&mut samples, 0, semitones));
    samples
}

pub(super) fn ratio(semitones: f32) -> f32 {
    pow(2.0, semitones / 12.0)
}

fn count(ms: u32) -> usize {
    (ms * (SAMPLE_RATE / 1000)) as usize
}

fn square(value: f32) -> f32 {
    value * value
}

/// Two parabolas: close enough to a sine for the ear, and far cheaper.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    4.0 * x * (1.0 - x.abs())
}

/// A sawtooth whose jump is rounded over one sample each side, which keeps aliasing down.
fn saw(phase: f32, step: f32) -> f32 {
    let near = |distance: f32| if distance < step { square(1.0 - distance / step) } else { 0.0 };
    2.0 * phase - 1.0 + near(phase) - near(1.0 - phase)
}

struct Oscillator {
    phase: f32,
    low: f32,
    band: f32,
    rng: Rng,
}

impl Oscillator {
    /// Adds one block, fading from one gain to another. `step` is cycles per sample. Bright waves are
    /// filtered and turned down to match the others.
    fn add(&mut self, block: &mut [f32], wave: Wave, step: f32, (mut gain, end_gain): (f32, f32)) {
        let (fade, cutoff) = ((end_gain - gain) / BLOCK as f32, (step * 30.0).min(0.6));
        // The noise's band-pass filter is stable up to a quarter of the sample rate.
        let tuning = (step * 5.0).min(1.2);
        let noise_gain = 0.55 / tuning.sqrt();
        for sample in block {
            self.phase = (self.phase + step).fract();
            let value = match wave {
                Wave::Sine => sine(self.phase),
                Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
                Wave::Noise => self.noise(tuning) * noise_gain,
                Wave::Square => {
                    let opposite = saw((self.phase + 0.5).fract(), step);
                    self.soften(0.5 * (saw(self.phase, step) - opposite), cutoff)
                }
                Wave::Saw => self.soften(0.7 * saw(self.phase, step), cutoff),
            };
            *sample += value * gain;
            gain += fade;
        }
    }

    fn soften(&mut self, bright: f32, cutoff: f32) -> f32 {
        self.low += (bright - self.low) * cutoff;
        self.low
    }

    fn noise(&mut self, tuning: f32) -> f32 {
        self.low += tuning * self.band;
        self.band += tuning * (self.rng.float(-1.0..1.0) - self.low - self.band);
        self.band
    }
}
