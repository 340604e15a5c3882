//! The world on a stage: its canvas, its gauges, its sounds and its buttons.

use super::picture::Picture;
use super::rules::ship::Intent;
use super::rules::{Cue, SECOND, World};
use super::sound::{CUES, ENGINE};
use crate::common::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const NOTE_TICKS: u32 = 70;
/// How far the engine rises for each cruising speed.
const ENGINE_SEMITONES: f32 = 7.0;

/// Says what is held for the next tick, or that the flight is over.
pub type Helm<'a> = &'a mut dyn FnMut(&World) -> Option<Intent>;

pub struct View<'a> {
    pub world: Rc<RefCell<World>>,
    stage: &'a Stage,
    picture: Picture<'a>,
    /// A replay has none, and is silent.
    gauges: Option<Gauges<'a>>,
}

struct Gauges<'a> {
    panel: Node<'a>,
    /// The time, the score, the zone and the bar, with what each shows.
    dials: [(Node<'a>, Cell<u32>); 4],
    note: Node<'a>,
    noted_at: Cell<u32>,
    shown_at: Cell<u32>,
}

impl<'a> View<'a> {
    pub fn new(stage: &'a Stage, world: World, is_live: bool) -> Self {
        let layer = stage.layer();
        let picture = Picture::new(stage);
        let gauges = is_live.then(|| {
            stage.touchpad(&[Button::Left, Button::Right, Button::Up, Button::A, Button::B]);
            let panel = layer.markup(include_str!("gauges.html")).part(".gauges");
            let dial = |selector| (panel.part(selector), Cell::new(u32::MAX));
            let dials = [dial(".time"), dial(".points"), dial(".zone"), dial(".bar")];
            Gauges {
                panel,
                dials,
                note: layer.part(".note"),
                noted_at: Cell::new(0),
                shown_at: Cell::new(u32::MAX),
            }
        });
        let world = Rc::new(RefCell::new(world));
        stage.show(&world);
        Self { world, stage, picture, gauges }
    }

    /// Steps and paints the world until the helm says to stop.
    pub async fn fly(&self, helm: Helm<'_>) {
        let (clock, mut ticks) = (self.stage.clock(), self.stage.clock().ticks());
        let stepped_at = Cell::new(clock.now());
        let engine = self.gauges.as_ref().map(|_| self.stage.hum(ENGINE));
        let steps = async {
            loop {
                ticks.next().await;
                let world = &mut *self.world.borrow_mut();
                let Some(intent) = helm(world) else { return };
                world.step(intent);
                stepped_at.set(clock.now());
                if let Some(gauges) = &self.gauges {
                    self.announce(gauges, world);
                }
            }
        };
        let frames = async {
            loop {
                self.stage.frame().await;
                let world = &*self.world.borrow();
                self.picture.paint(world, (clock.now() - stepped_at.get()) as u32);
                if let (Some(gauges), Some(engine)) = (&self.gauges, &engine) {
                    gauges.show(world);
                    engine.set_pitch(ENGINE_SEMITONES * world.ship.pace());
                }
            }
        };
        alongside(steps, frames).await;
    }

    /// Flies with nothing held.
    pub async fn coast(&self, mut ticks: u32) {
        self.fly(&mut |_| {
            ticks = ticks.checked_sub(1)?;
            Some(0)
        })
        .await;
    }

    /// The ending's gag: whoever lost their ship floats away.
    pub fn eject(&self, won: bool) {
        self.stage.mood(won);
        let chute = self.stage.sprite("chute").at((500, if won { 520 } else { 800 }));
        chute.sprite(if won { "cyclops" } else { "uno" }).at((0, 120)).sized((210, 210));
        chute.pop_in(400).after(200).detach();
        chute.move_to(if won { (560, 330) } else { (230, 560) }, 1_200).detach();
    }

    fn announce(&self, gauges: &Gauges, world: &World) {
        let chain = world.wave.map_or(0, |wave| wave.chain);
        for (cue, sound) in CUES.iter().enumerate() {
            if world.cues >> cue & 1 != 0 {
                let pitch = if cue == Cue::Chain as usize { chain.min(48) / 2 } else { 0 };
                self.stage.sound_pitched(sound, pitch as f32);
            }
        }
        if world.has(Cue::Hurt) || world.has(Cue::Blast) {
            self.picture.shake();
        }
        let (kind, words) = match world.seconds_won {
            1.. => ("gain", format!("+{} s", world.seconds_won)),
            ..0 => ("loss", format!("{} s", world.seconds_won)),
            0 if world.has(Cue::Alarm) => ("loss", "Mothership!".to_owned()),
            0 if world.has(Cue::Chain) && chain > 1 => ("chain", format!("×{chain}")),
            0 if world.tick == gauges.noted_at.get() + NOTE_TICKS => {
                gauges.note.clear();
                return;
            }
            0 => return,
        };
        gauges.note.write(words).attr("data-kind", kind).replay("fresh");
        gauges.noted_at.set(world.tick);
    }
}

impl Gauges<'_> {
    fn show(&self, world: &World) {
        // The score changes on every tick, which is faster than anyone reads.
        if self.shown_at.replace(world.tick / 6) == world.tick / 6 {
            return;
        }
        let seconds = ((world.time + SECOND - 1) / SECOND) as u32;
        let values = [seconds, world.score, world.zone, (world.progress() * 60.0) as u32];
        for (index, (node, shown)) in self.dials.iter().enumerate() {
            if shown.replace(values[index]) != values[index] {
                if index == 3 {
                    node.style("--filled", values[3])
                } else {
                    node.write(values[index])
                };
                self.panel.toggle("late", seconds <= 8).toggle("duel", world.hull.is_some());
            }
        }
    }
}

/// What the player holds. On a touch screen, the gun runs by itself from the first press.
pub fn held(input: &Input, has_begun: &mut bool) -> Intent {
    // The bits of an intent are in the order of the buttons, so `Down` is the one for that gun.
    let mut intent = 0;
    for button in Button::ALL {
        intent |= u8::from(input.is_down(button)) << button as u8;
    }
    *has_begun |= intent != 0;
    if *has_begun {
        input.hold_for_thumbs(Button::Down);
    }
    intent
}
