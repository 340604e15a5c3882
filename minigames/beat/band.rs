//! The frogs, the cymbal and the firefly that shows the count.

use super::rules::{BEATS_IN_A_BAR, Tune};
use crate::common::*;

pub const CYMBAL: Vec2 = vec2(500.0, 770.0);
/// Where the frogs who sing 2, 3 and 4 sit: with the cymbal, a circle.
const SEATS: [Vec2; 3] = [vec2(165.0, 480.0), vec2(500.0, 290.0), vec2(835.0, 480.0)];
/// From the middle of a frog, or of the cymbal, up to where the firefly lands.
const PERCH: Vec2 = vec2(0.0, -150.0);
const HOP: f32 = 120.0;
/// In semitones: the counts climb, so that the ear expects the ONE.
const CROAK_PITCHES: [f32; 3] = [0.0, 4.0, 7.0];

const CROAK: &Sound =
    &[Tone::square(196.0, 150).wobble(38.0, 0.06).gain(0.35), Tone::triangle(784.0, 50).gain(0.45)];
const BASS: &Sound = &[Tone::triangle(131.0, 260).gain(0.6)];

pub struct Band<'s> {
    pub stage: &'s Stage,
    frogs: Vec<Node<'s>>,
    drummer: Node<'s>,
    cymbal: Node<'s>,
    firefly: Node<'s>,
    /// One for each bar, to show how it went.
    marks: Vec<Node<'s>>,
}

impl<'s> Band<'s> {
    pub fn new(stage: &'s Stage, bars: u32) -> Self {
        let frog = |(&seat, count): (&Vec2, u32)| {
            stage.sprite("lily").at(seat + Vec2::Y * 115.0);
            let frog = stage.sprite("frog").at(seat).style("color", MINT);
            frog.text("numeral", count).at((0, 58));
            frog
        };
        let frogs = SEATS.iter().zip(2..).map(frog).collect();
        stage.sprite("lily").at((600, 940)).scaled(1.8);
        let drummer = stage.sprite("frog").class("drummer").at((790, 830)).style("color", TOMATO);
        let cymbal = stage.sprite("cymbal").at(CYMBAL);
        cymbal.text("shout", 1);
        let firefly = stage.sprite("firefly").at(CYMBAL + PERCH);
        let mark = |place| stage.sprite("note").class("mark").at(place);
        let marks = layout::row(bars as usize, (170, 900), 78.0).into_iter().map(mark).collect();
        Self { stage, frogs, drummer, cymbal, firefly, marks }
    }

    pub async fn enter(&self) {
        self.stage.sound(sounds::POP);
        self.firefly.arrive((-900, -500), 600).ease(Ease::Out).detach();
        self.cymbal.pop_in(350).detach();
        stagger(&self.frogs, 110, |frog| frog.arrive((0, -800), 480).ease(Ease::Bounce)).await;
        self.stage.sleep(150).await;
    }

    /// Counts every bar. Each wait starts when the last was due, so the count cannot drift.
    pub async fn count(&self, tune: &Tune) {
        let body = self.firefly.part("svg");
        for &last_count in &tune.last_counts {
            for (index, &frog) in self.frogs.iter().enumerate() {
                let is_sung = index as u32 + 2 <= last_count;
                self.firefly.toggle("unlit", !is_sung);
                frog.toggle("asleep", !is_sung);
                if is_sung {
                    self.stage.sound_in(tune.beat_ms, CROAK, CROAK_PITCHES[index]);
                }
                self.hop(body, SEATS[index], tune.beat_ms).await;
                if is_sung {
                    frog.class("singing").replay("bump");
                }
            }
            self.firefly.toggle("unlit", last_count < BEATS_IN_A_BAR);
            self.stage.sound_in(tune.beat_ms, BASS, 0.0);
            self.hop(body, CYMBAL, tune.beat_ms).await;
            self.firefly.toggle("unlit", false);
            self.cymbal.replay("bump");
            for frog in &self.frogs {
                frog.toggle("singing", false);
            }
        }
    }

    async fn hop(&self, body: Node<'_>, onto: Vec2, ms: u32) {
        let travel = self.firefly.move_to(onto + PERCH, ms).ease(Ease::Linear);
        swing(body, -HOP, ms).await;
        travel.await;
    }

    pub fn strike(&self) {
        self.drummer.replay("striking");
        self.cymbal.replay("ringing");
    }

    pub fn mark(&self, bar: u32, hit: bool) {
        let mark = self.marks[bar as usize].replay("bump");
        if hit {
            mark.class("hit");
        } else {
            mark.sprite("cross").scaled(0.5);
        }
    }

    pub async fn take_a_bow(&self) {
        for (&frog, pitch) in self.frogs.iter().zip(CROAK_PITCHES) {
            self.stage.sound_pitched(CROAK, pitch + 12.0);
            self.stage.burst("note", frog.position(), 4, 230.0);
            frog.toggle("asleep", false).class("singing").class("hop");
            frog.rotate(360.0, 450).ease(Ease::Out).detach();
            self.stage.sleep(120).await;
        }
        self.stage.sleep(EXIT_MS - 250).await;
    }

    /// The singers keel over, and the firefly shows where the ONE was.
    pub fn sink(&self) {
        self.firefly.toggle("unlit", false).move_to(CYMBAL + PERCH, 200).detach();
        for &frog in &self.frogs {
            self.stage.burst("drop", frog.position() + Vec2::Y * 100.0, 6, 190.0);
            frog.toggle("singing", false)
                .class("asleep")
                .rotate(170.0, 350)
                .ease(Ease::Back)
                .detach();
        }
    }
}
