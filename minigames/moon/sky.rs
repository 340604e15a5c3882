//! The moon and the stars on the stage, and the sight and sound of a roll.

use super::drawing::{Drawing, Ink, SIDE};
use super::grid::Grid;
use super::rules::{End, MOON_RADIUS, Roll, TOP_SPEED};
use crate::common::*;

const RISE_MS: u32 = 400;
const BELL: &Sound = &[Tone::sine(523.0, 900).gain(0.45), Tone::sine(1570.0, 400).gain(0.12)];
/// Semitones from the foot of the page to its top. Any run of them is a tune.
const PENTATONIC: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0];
const WIND: Tone = Tone::noise(600.0, 1_000).gain(0.3);
const KNOCK: &Sound = &[Tone::sine(210.0, 110).to(120.0).gain(0.4)];
const SIGH: &Sound = &[Tone::sine(520.0, 420).to(180.0).gain(0.25)];
/// A lesser change of speed is rolling, and makes no sound.
const HEARD_KNOCK: f32 = 2.5;

pub struct Sky<'s> {
    pub moon: Node<'s>,
    stars: Vec<Node<'s>>,
    trail: Node<'s>,
}

impl<'s> Sky<'s> {
    pub fn new(stage: &'s Stage, drawing: &Drawing) -> Self {
        let trail = stage.path("trail", Path::default());
        let stars = drawing.stars.iter().map(|&at| stage.sprite("star").class("goal").at(at));
        let stars = stars.collect();
        let moon = stage.sprite("moon").at(drawing.moon).toggle("floats", drawing.floats);
        Self { moon, stars, trail }
    }

    pub fn rise(&self) {
        self.moon.stage().sound(sounds::POP);
        self.moon.pop_in(RISE_MS).detach();
        for (star, index) in self.stars.iter().zip(0..) {
            star.pop_in(300).after(index * 50).detach();
        }
    }

    pub fn remove(&self) {
        self.stars.iter().chain([&self.moon, &self.trail]).for_each(|node| node.remove());
    }

    /// Hangs the moon and the stars up again.
    pub fn reset(&self, drawing: &Drawing) {
        self.moon.at(drawing.moon).turned(0.0).toggle("awake", false).replay("bump");
        for star in &self.stars {
            star.toggle("caught", false);
        }
    }

    /// Lets the moon go, and tells `on_catch` how many stars it has so far. Dropping it leaves the
    /// moon where it is.
    pub async fn roll(&self, drawing: &Drawing, grids: &[&Grid], on_catch: &dyn Fn(u32)) -> End {
        let stage = self.moon.class("awake").stage();
        let (mut roll, mut ticks) = (Roll::new(drawing), stage.clock().ticks());
        let wind = stage.hum(WIND);
        wind.set_level(0.0);
        let (mut left, mut degrees, mut way) = (drawing.stars.len(), 0.0, Path::default());
        loop {
            let tick = ticks.next().await;
            let end = roll.step(grids);
            degrees += (roll.velocity.x / MOON_RADIUS).to_degrees() / 2.0;
            self.moon.glide(roll.at).turned(degrees);
            if tick % 5 == 0 {
                way = way.move_to(roll.at).line_to(roll.at);
                let haste = roll.velocity.length() / TOP_SPEED;
                wind.set_level(haste);
                wind.set_pitch(haste * 12.0);
            }
            if let (HEARD_KNOCK.., ink) = roll.knock {
                stage.sound(if ink == Ink::Spring { sounds::BOING } else { KNOCK });
                self.moon.replay("bump");
            }
            if roll.stars.len() < left {
                left = roll.stars.len();
                self.ring(roll.at, &roll.stars);
                on_catch((self.stars.len() - left) as u32);
            }
            if let Some(end) = end {
                // Where it went shows what to change.
                self.trail.reshape(if end == End::Won { Path::default() } else { way });
                if end != End::Won {
                    stage.sound(SIGH);
                }
                return end;
            }
        }
    }

    fn ring(&self, at: Vec2, left: &[Vec2]) {
        for star in &self.stars {
            star.toggle("caught", !left.contains(&star.position()));
        }
        let note = ((1.0 - at.y / SIDE) * PENTATONIC.len() as f32) as usize;
        self.moon.stage().sound_pitched(BELL, PENTATONIC[note.min(PENTATONIC.len() - 1)]);
        self.moon.stage().burst("glint", at, 5, 120.0);
    }

    /// The moon swells, and wears the stars as a crown.
    pub async fn celebrate(&self) {
        let (stage, middle) = (self.moon.stage(), vec2(500.0, 500.0));
        self.moon.class("glad").move_to(middle, 500).ease(Ease::Out).detach();
        self.moon.rotate(0.0, 500).ease(Ease::Out).detach();
        self.moon.scale(3.4, 600).ease(Ease::Back).detach();
        let gap = (300.0 / self.stars.len() as f32).min(36.0);
        for (index, star) in self.stars.iter().enumerate() {
            let degrees = (index as f32 - (self.stars.len() - 1) as f32 / 2.0) * gap - 90.0;
            star.toggle("caught", false);
            star.move_to(middle + math::heading(degrees) * 180.0, 550).ease(Ease::Back).detach();
        }
        for semitones in [0.0, 7.0, 12.0, 16.0] {
            stage.sleep(110).await;
            stage.sound_pitched(BELL, semitones);
        }
        for side in [-260.0, 260.0] {
            stage.burst("glint", middle + Vec2::X * side, 7, 200.0);
        }
        stage.sleep(EXIT_MS - 200).await;
    }
}
