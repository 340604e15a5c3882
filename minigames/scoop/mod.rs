//! Drop scoop upon scoop, and then the cherry, until the cone is tall enough for a giraffe.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Cone, FALL_TICKS};

pub const GAME: Minigame =
    minigame!("scoop", "Stack one cone!", play).controls(Controls::Tap).colour(PINK);

const TIP: Vec2 = vec2(500.0, 1_010.0);
const BIRD_Y: f32 = 70.0;
/// How far under the bird its scoop hangs.
const HANG: f32 = 105.0;
const FLAVOURS: [&str; 4] = [MINT, PAPER, GRAPE, SKY];
/// A scoop this near the middle earns a chime and stars.
const NEAT: f32 = 22.0;

const SLURP: &Sound = &[Tone::sine(260.0, 500).to(1100.0).wobble(16.0, 0.25).gain(0.4)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let mut cone = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    // Her mouth is as high as the finished cone.
    let mouth = Cone::height_of(cone.needed) - 60.0;
    let giraffe = stage.sprite("giraffe").at((770.0, TIP.y - mouth));
    let tower = stage.group("tower").at(TIP);
    tower.sprite("wafer").at((0, -120));
    tower.sprite("dollop").at((0.0, -Cone::height_of(0))).style("color", PINK);
    let mut scoop = serve(stage, &cone).at((TIP.x + cone.bird(0.0), BIRD_Y + HANG));
    let bird = stage.sprite("toucan").at((TIP.x + cone.bird(0.0), BIRD_Y));
    stage.sound(sounds::WHOOSH);
    giraffe.arrive((500, 300), 500).await;

    let played = round
        .play(10_000, async |input| {
            let (mut ticks, mut events) = (input.ticks(), input.events());
            let mut dropped = None;
            while cone.stacked < cone.needed {
                stage.show(&cone);
                let tick = ticks.next().await as f32;
                while let Some(event) = events.try_next() {
                    if matches!(event, Event::Press(_)) && dropped.is_none() {
                        dropped = Some(tick);
                        stage.sound(sounds::TAP);
                    }
                }
                let x = TIP.x + cone.bird(tick);
                bird.mirrored(x < bird.position().x).glide((x, BIRD_Y));
                tower.turned(cone.lean(tick).to_degrees());
                let from = dropped.unwrap_or(tick);
                let fallen = (tick - from) / FALL_TICKS;
                let y = math::lerp(BIRD_Y + HANG, TIP.y - cone.height(), fallen * fallen);
                scoop.glide((TIP.x + cone.bird(from), y));
                if fallen >= 1.0 {
                    let error = cone.error(from);
                    if error.abs() > cone.reach {
                        break;
                    }
                    if error.abs() < NEAT {
                        stage.burst("star", scoop.position(), 4, 170.0);
                    }
                    stage.sound_pitched(sounds::POP, 3.0 * cone.stacked as f32);
                    scoop.remove();
                    let (landed, height) = (serve(tower, &cone), cone.height());
                    cone.stack(error);
                    landed.at((cone.top, -height)).class("bump");
                    scoop = serve(stage, &cone).at((x, BIRD_Y + HANG));
                    dropped = None;
                }
            }
        })
        .await;

    let won = cone.stacked == cone.needed;
    stage.react(won, SLURP, sounds::THUD);
    let top = TIP + vec2(cone.top, -cone.height());
    let outcome = if won {
        scoop.remove();
        giraffe.move_by((cone.top - 50.0, 0.0), 250).detach();
        stage.burst("heart", top, 6, 260.0);
        played.grade(Some(1.15 - cone.mess / cone.needed as f32))
    } else {
        // She dives for it, and wears it.
        stage.ring(top);
        let catch = vec2(scoop.position().x, 760.0);
        scoop.move_to(catch, 300).ease(Ease::Bounce).detach();
        giraffe.move_to(catch + vec2(-70.0, 135.0), 200).detach();
        played.saying("Splat!").miss()
    };
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Adds a picture of the next thing to stack.
fn serve<'s>(parent: impl Parent<'s>, cone: &Cone) -> Node<'s> {
    let sprite = if cone.stacked + 1 == cone.needed { "cherry" } else { "dollop" };
    parent.sprite(sprite).style("color", FLAVOURS[cone.stacked as usize % FLAVOURS.len()])
}
