//! Everyday effects. A game's signature sounds live in its own folder.

use promenade::audio::{Sound, Tone};

/// A piece is picked.
pub const TAP: &Sound = &[Tone::triangle(660.0, 70).to(990.0).gain(0.4)];
/// Something pops into being.
pub const POP: &Sound = &[Tone::sine(320.0, 90).to(900.0).gain(0.4)];
/// Something flies past.
pub const WHOOSH: &Sound = &[Tone::noise(500.0, 260).to(3000.0).swell(110).gain(0.35)];
/// Something heavy lands.
pub const THUD: &Sound = &[Tone::sine(150.0, 180).to(45.0).gain(0.7), Tone::noise(400.0, 70)];
/// A step in the right direction.
pub const DING: &Sound = &[Tone::sine(1047.0, 260), Tone::sine(1568.0, 320).after(60).gain(0.22)];
/// A step in the wrong one.
pub const BUZZ: &Sound = &[Tone::saw(130.0, 220).to(95.0).held().gain(0.3)];
/// Something springs.
pub const BOING: &Sound = &[Tone::triangle(170.0, 380).to(430.0).wobble(22.0, 0.2).gain(0.45)];
