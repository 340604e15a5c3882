//! Drop scoop upon scoop, and then the cherry, until the cone is tall enough for a giraffe.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Cone, FALL_TICKS};

pub const GAME: Minigame =
    minigame!("scoop", "Stack one cone!", play).controls(Controls::Tap).colour(PINK).revision(2);

const TIP: Vec2 = vec2(500.0, 1_010.0);
const BIRD_Y: f32 = 70.0;
/// How far under the bird its scoop hangs.
const HANG: f32 = 105.0;
/// Far enough to be off any screen.
const GETAWAY: Vec2 = vec2(-1_800.0, -500.0);
const FLAVOURS: [&str; 4] = [MINT, PAPER, GRAPE, SKY];
/// A scoop this near the middle earns a chime and stars.
const NEAT: f32 = 22.0;

const SLURP: &Sound = &[Tone::sine(260.0, 500).to(1100.0).wobble(16.0, 0.25).gain(0.4)];

/// The cone as it stands, and the bird with the next scoop.
struct Parlour<'s> {
    cone: Cone,
    tower: Node<'s>,
    bird: Node<'s>,
    scoop: Node<'s>,
    /// The tick at which the scoop was let go, unless the bird still has it.
    dropped: Option<f32>,
    is_spilt: bool,
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let cone = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    // Her mouth is as high as the finished cone.
    let mouth = Cone::height_of(cone.needed) - 60.0;
    let giraffe = stage.sprite("giraffe").at((770.0, TIP.y - mouth));
    let mut parlour = Parlour::new(stage, cone);
    stage.sound(sounds::WHOOSH);
    giraffe.arrive((500, 300), 500).await;

    let mut ticks = stage.clock().ticks();
    let played = round
        .play(10_000, async |input| {
            let mut events = input.events();
            while parlour.cone.stacked < cone.needed && !parlour.is_spilt {
                stage.show(&parlour.cone);
                let tick = ticks.next().await as f32;
                while let Some(event) = events.try_next() {
                    if matches!(event, Event::Press(_)) && parlour.dropped.is_none() {
                        parlour.dropped = Some(tick);
                        stage.sound(sounds::TAP);
                    }
                }
                parlour.step(tick);
            }
        })
        .await;
    // A scoop that was let go in time lands where it lands.
    while parlour.dropped.is_some() && !parlour.is_spilt {
        parlour.step(ticks.next().await as f32);
    }
    drop(ticks);

    let Parlour { cone, bird, scoop, is_spilt, .. } = parlour;
    let won = cone.stacked == cone.needed;
    stage.react(won, SLURP, if is_spilt { sounds::THUD } else { sounds::WHOOSH });
    let top = TIP + vec2(cone.top, -cone.height());
    let outcome = if won {
        scoop.remove();
        giraffe.move_by((cone.top - 50.0, 0.0), 250).detach();
        stage.burst("heart", top, 6, 260.0);
        played.grade(Some(1.15 - cone.mess / cone.needed as f32))
    } else if is_spilt {
        // She dives for it, and wears it.
        stage.ring(top);
        let catch = vec2(scoop.position().x, 760.0);
        scoop.move_to(catch, 300).ease(Ease::Bounce).detach();
        giraffe.move_to(catch + vec2(-70.0, 135.0), 200).detach();
        played.saying("Splat!").miss()
    } else {
        // The bird tires of waiting, and keeps the scoop.
        stage.ring(top);
        for node in [bird.mirrored(true), scoop] {
            node.move_by(GETAWAY, EXIT_MS).ease(Ease::In).detach();
        }
        played.miss()
    };
    stage.sleep(EXIT_MS).await;
    outcome
}

impl<'s> Parlour<'s> {
    fn new(stage: &'s Stage, cone: Cone) -> Self {
        let tower = stage.group("tower").at(TIP);
        tower.sprite("wafer").at((0, -120));
        tower.sprite("dollop").at((0.0, -Cone::height_of(0))).style("color", PINK);
        let scoop = serve(stage, &cone).at((TIP.x + cone.bird(0.0), BIRD_Y + HANG));
        let bird = stage.sprite("toucan").at((TIP.x + cone.bird(0.0), BIRD_Y));
        Self { cone, tower, bird, scoop, dropped: None, is_spilt: false }
    }

    fn step(&mut self, tick: f32) {
        let (cone, bird) = (self.cone, self.bird);
        let x = TIP.x + cone.bird(tick);
        bird.mirrored(x < bird.position().x).glide((x, BIRD_Y));
        self.tower.turned(cone.lean(tick).to_degrees());
        let from = self.dropped.unwrap_or(tick);
        let fallen = (tick - from) / FALL_TICKS;
        let y = math::lerp(BIRD_Y + HANG, TIP.y - cone.height(), fallen * fallen);
        self.scoop.glide((TIP.x + cone.bird(from), y));
        if fallen >= 1.0 {
            self.land(cone.error(from));
        }
    }

    /// Stacks the scoop and gives the bird another, unless it is too wide of the top.
    fn land(&mut self, error: f32) {
        self.is_spilt = error.abs() > self.cone.reach;
        if self.is_spilt {
            return;
        }
        let stage = self.tower.stage();
        if error.abs() < NEAT {
            stage.burst("star", self.scoop.position(), 4, 170.0);
        }
        stage.sound_pitched(sounds::POP, 3.0 * self.cone.stacked as f32);
        self.scoop.remove();
        let (landed, height) = (serve(self.tower, &self.cone), self.cone.height());
        self.cone.stack(error);
        landed.at((self.cone.top, -height)).class("bump");
        self.scoop = serve(stage, &self.cone).at(self.bird.position() + Vec2::Y * HANG);
        self.dropped = None;
    }
}

/// Adds a picture of the next thing to stack.
fn serve<'s>(parent: impl Parent<'s>, cone: &Cone) -> Node<'s> {
    let sprite = if cone.stacked + 1 == cone.needed { "cherry" } else { "dollop" };
    parent.sprite(sprite).style("color", FLAVOURS[cone.stacked as usize % FLAVOURS.len()])
}
