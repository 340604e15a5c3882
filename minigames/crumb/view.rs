//! The world on a stage: its canvas, its sounds and its buttons.

use super::world::course::Course;
use super::world::paint::{GAG_TICKS, SIDE, blank, paint};
use super::world::run::{Cue, Fate, Intent, Run};
use super::world::scenery::Scenery;
use crate::common::*;
use promenade::{round::Kit, stage::Canvas};
use std::cell::Cell;
use std::rc::Rc;

pub const ATLAS_FILE: &str = "atlas.bin";

const JUMP: &Sound = &[Tone::square(300.0, 130).to(640.0).gain(0.16)];
const SEED: &Sound =
    &[Tone::square(988.0, 50).gain(0.12), Tone::square(1319.0, 130).after(50).gain(0.12)];
const OUCH: &Sound = &[Tone::square(520.0, 320).to(110.0).gain(0.25)];
const SPLASH: &Sound = &[Tone::noise(2400.0, 380).to(300.0).gain(0.6)];
const CHIRP: &Sound = &[
    Tone::sine(2400.0, 70).to(3300.0).after(480).gain(0.25),
    Tone::sine(2600.0, 110).to(3700.0).after(590).gain(0.25),
];
const HUG: &Sound = &[
    Tone::triangle(523.0, 120),
    Tone::triangle(659.0, 120).after(100),
    Tone::triangle(1047.0, 360).after(200),
];

/// Sets the table, and returns the canvas on it.
pub fn furnish(stage: &Stage) -> Canvas<'_> {
    stage.backdrop();
    stage.touchpad(&[Button::Left, Button::Right, Button::A]);
    let canvas = stage.canvas("picture", SIDE as u32, SIDE as u32);
    canvas.node.at((500, 500));
    canvas
}

/// One course being played.
pub struct View<'a> {
    canvas: &'a Canvas<'a>,
    atlas: Vec<u8>,
    scenery: &'a Scenery,
    is_last: bool,
    pub course: Rc<Course>,
    pub run: Cell<Run>,
}

impl<'a> View<'a> {
    pub fn new(
        canvas: &'a Canvas,
        kit: &'a Kit,
        scenery: &'a Scenery,
        course: Course,
        is_last: bool,
    ) -> Self {
        let view = Self {
            canvas,
            atlas: atlas(kit),
            scenery,
            is_last,
            run: Cell::new(Run::new(&course)),
            course: Rc::new(course),
        };
        view.stage().show(&(view.course.clone(), view.run.get()));
        view
    }

    fn stage(&self) -> &Stage {
        self.canvas.node.stage()
    }

    /// Paints now and on every frame. Never resolves.
    pub async fn project(&self) {
        let mut pixels = blank();
        loop {
            paint(
                &mut pixels,
                &self.atlas,
                self.scenery,
                &self.course,
                &self.run.get(),
                self.is_last,
            );
            self.canvas.put_pixels(pixels.rgba());
            self.stage().frame().await;
        }
    }

    /// Plays until the run ends, and tells `report` of every tick. Gives none if that says to stop.
    pub async fn play(&self, pad: &mut Pad<'_>, report: &dyn Fn(&Run) -> bool) -> Option<Fate> {
        let (stage, mut ticks) = (self.stage(), pad.input.ticks());
        loop {
            ticks.next().await;
            let mut run = self.run.get();
            match run.step(&self.course, pad.intent()) {
                Some(Cue::Jump) => stage.sound(JUMP),
                Some(Cue::Seed) => stage.sound_pitched(SEED, (run.seeds % 3 * 2) as f32),
                Some(Cue::Stomp) => stage.sound(sounds::POP),
                Some(Cue::Spring) => stage.sound(sounds::BOING),
                Some(Cue::Flag) => stage.sound(sounds::DING),
                None => {}
            }
            self.run.set(run);
            stage.show(&(self.course.clone(), run));
            if !report(&run) {
                return None;
            } else if let Some((fate, _)) = run.end {
                return Some(fate);
            }
        }
    }

    /// Lets the crumb stand about in the weather. Never resolves.
    pub async fn idle(&self) {
        let (mut ticks, mut run) = (self.stage().clock().ticks(), self.run.get());
        loop {
            ticks.next().await;
            run.step(&self.course, Intent::default());
            self.run.set(run);
        }
    }

    /// Plays the gag of a fate, ending the run with it if it has not ended.
    pub async fn gag(&self, fate: Fate) {
        let (stage, mut run) = (self.stage(), self.run.get());
        run.finish(fate);
        stage.sound(match fate {
            Fate::Home => HUG,
            Fate::Hurt => OUCH,
            Fate::Soaked => SPLASH,
        });
        if fate != Fate::Home {
            stage.sound(CHIRP);
        }
        let mut ticks = stage.clock().ticks();
        while ticks.next().await as i32 <= GAG_TICKS {
            run.step(&self.course, Intent::default());
            self.run.set(run);
        }
    }
}

/// Turns the log into intents. A tick takes only the events that are older than it, so a replay
/// agrees even about a press in the very millisecond of a tick.
pub struct Pad<'a> {
    input: &'a Input,
    read: usize,
    held: [bool; Button::ALL.len()],
}

impl<'a> Pad<'a> {
    pub fn new(input: &'a Input) -> Self {
        Self { input, read: 0, held: Default::default() }
    }

    /// Catches up. A press is reported once.
    pub fn intent(&mut self) -> Intent {
        const JUMPS: [Button; 3] = [Button::A, Button::B, Button::Up];
        let (log, now, mut jump_pressed) =
            (self.input.log_after(self.read), self.input.elapsed(), false);
        for logged in log.iter().take_while(|logged| logged.ms < now) {
            self.read += 1;
            if let Event::Down(button) | Event::Up(button) = logged.event {
                let is_down = logged.event == Event::Down(button);
                self.held[button as usize] = is_down;
                jump_pressed |= is_down && JUMPS.contains(&button);
            }
        }
        let held = |button: Button| self.held[button as usize];
        let heading = i32::from(held(Button::Right)) - i32::from(held(Button::Left));
        Intent { heading, jump_pressed, jump_held: JUMPS.into_iter().any(held) }
    }
}

/// The file holds each run's byte, and then each run's length.
pub fn atlas(kit: &Kit) -> Vec<u8> {
    let (file, mut atlas) = (kit.file(ATLAS_FILE), Vec::new());
    for (&byte, &length) in file.iter().zip(&file[file.len() / 2..]) {
        atlas.resize(atlas.len() + usize::from(length), byte);
    }
    atlas
}
