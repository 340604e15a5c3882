//! Sling one doughnut on to the one horn of a drifting unicorn.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use promenade::input::FULL_PULL;
use rules::{SLING, flight, throw};

pub const GAME: Minigame =
    minigame!("hoop", "Ring one horn!", play).controls(Controls::Aim).colour(SKY);

/// A shorter drag is a change of mind.
const LEAST_PULL: f32 = 50.0;
/// Time slows to this rate while the doughnut is this near the horn.
const SLOW: f32 = 0.3;
const NEAR: f32 = 170.0;
/// The pig catches what falls this low.
const PIG_Y: f32 = 860.0;

const NEIGH: &Sound = &[Tone::saw(1100.0, 650).to(520.0).wobble(14.0, 0.12).gain(0.2)];
const OINK: &Sound = &[Tone::saw(110.0, 240).to(190.0).wobble(40.0, 0.3).gain(0.4)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let horn = rules::generate(&mut round.rng, round.level);
    let dot_count = round.level.between(18, 11);

    stage.backdrop();
    stage.show(&horn);
    let unicorn = stage.sprite("unicorn").at(horn.home);
    let dots = stage.path("dots", Path::default());
    let band = stage.path("band", Path::default());
    let doughnut = stage.sprite("doughnut").scaled(horn.reach / 80.0);
    let preview = |drag: Option<Drag>| {
        let (mut arc, mut held) = (Path::default(), SLING);
        if let Some(pull) = drag.map(Drag::offset).filter(|pull| pull.length() >= LEAST_PULL) {
            for dot in 1..dot_count {
                let at = flight(throw(pull), 3.0 * dot as f32);
                arc = arc.move_to(at).line_to(at);
            }
            held += pull.clamp_length_max(FULL_PULL) * 0.3;
        }
        dots.reshape(arc);
        band.reshape(Path::default().move_to((100, 740)).line_to(held).line_to((240, 740)));
        doughnut.at(held);
    };
    preview(None);
    stage.sound(sounds::WHOOSH);
    unicorn.arrive((700, -200), 550).await;

    let (mut ticks, mut now) = (stage.clock().ticks(), 0.0);
    let aim = round.play(9_000, async |input| {
        let pull = input.drag(LEAST_PULL, preview).await.offset();
        (throw(pull), ticks_in(input.elapsed()) as f32)
    });
    let played = alongside(aim, async {
        loop {
            now = ticks.next().await as f32;
            unicorn.glide(horn.tip(now));
        }
    })
    .await;

    preview(None);
    let (velocity, thrown) = played.value.unwrap_or((Vec2::ZERO, now));
    let hit = horn.pass(velocity, thrown).filter(|&(_, off)| off < horn.reach);
    stage.sound(sounds::BOING);
    let (mut flown, mut at, mut tip) = (0.0, SLING, horn.home);
    while hit.map_or(at.y < PIG_Y, |(ticks, _)| flown < ticks) {
        ticks.next().await;
        flown += if at.distance(tip) < NEAR { SLOW } else { 1.0 };
        (at, tip) = (flight(velocity, flown), horn.tip(thrown + flown));
        unicorn.glide(tip);
        doughnut.glide(at);
    }

    stage.react(hit.is_some(), NEIGH, OINK);
    let rest = if hit.is_some() {
        stage.burst("heart", tip, 6, 300.0);
        tip + vec2(0.0, 95.0)
    } else {
        stage.ring(tip);
        let snout = vec2(at.x.clamp(120.0, 880.0), PIG_Y);
        stage.sprite("pig").at(snout).arrive((0, 500), 250).detach();
        snout + vec2(0.0, 75.0)
    };
    doughnut.move_to(rest, 350).ease(Ease::Bounce).detach();
    let outcome = played.grade(hit.map(|(_, off)| 1.15 - off / horn.reach));
    stage.sleep(EXIT_MS).await;
    outcome
}
