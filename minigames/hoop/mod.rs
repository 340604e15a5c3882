//! Sling one doughnut on to the one horn of a drifting unicorn.

#[cfg(feature = "bots")]
mod bot;
mod rules;
#[cfg(test)]
mod tests;
mod toss;

use crate::common::*;
use promenade::input::FULL_PULL;
use rules::{Horn, SLING, flight, throw};
use toss::{PIG_Y, Toss};

pub const GAME: Minigame =
    minigame!("hoop", "Ring one horn!", play).controls(Controls::Aim).colour(SKY).revision(2);

/// A shorter drag is a change of mind.
const LEAST_PULL: f32 = 50.0;
/// Time slows to this rate while the doughnut is this near the horn.
const SLOW: f32 = 0.3;
const NEAR: f32 = 170.0;
/// A throw that is nearly true still earns full merit.
const BEST_MERIT: f32 = 1.15;

const NEIGH: &Sound = &[Tone::saw(1100.0, 650).to(520.0).wobble(14.0, 0.12).gain(0.2)];
const BONK: &Sound = &[Tone::triangle(520.0, 140).to(180.0).gain(0.6), Tone::noise(1800.0, 40)];
const OINK: &Sound = &[Tone::saw(110.0, 240).to(190.0).wobble(40.0, 0.3).gain(0.4)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let horn = rules::generate(&mut round.rng, round.level);
    let dot_count = round.level.between(18, 11);

    stage.backdrop();
    stage.show(&horn);
    let unicorn = stage.sprite("unicorn").at(horn.home);
    let dots = stage.path("dots", Path::default());
    let band = stage.path("band", Path::default());
    let doughnut = stage.sprite("doughnut").scaled(horn.doughnut_scale);
    let preview = |drag: Option<Drag>| {
        let (mut arc, mut held) = (Path::default(), SLING);
        if let Some(pull) = drag.map(Drag::offset).filter(|pull| pull.length() >= LEAST_PULL) {
            for dot in 1..dot_count {
                let at = flight(SLING, throw(pull), 3.0 * dot as f32);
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
    let toss = Toss::new(&horn, velocity, thrown);
    stage.sound(sounds::BOING);
    follow(&toss, &horn, thrown, unicorn, doughnut).await;

    let tip = unicorn.position();
    stage.react(toss.off.is_some(), NEIGH, OINK);
    let rest = if toss.off.is_some() {
        stage.sprite("spike").at(tip);
        stage.burst("heart", tip, 6, 300.0);
        tip + vec2(0.0, 95.0)
    } else {
        stage.ring(tip);
        let snout = vec2(doughnut.position().x.clamp(120.0, 880.0), PIG_Y);
        stage.sprite("pig").at(snout).arrive((0, 500), 250).detach();
        snout + vec2(0.0, 75.0)
    };
    doughnut.move_to(rest, 350).ease(Ease::Bounce).detach();
    let outcome = match toss.off {
        Some(off) => played.grade(Some(BEST_MERIT - off)),
        None if toss.bounces(toss.ticks) > 0 => played.saying("Bounced off!").miss(),
        None => played.miss(),
    };
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Shows a toss to its end, slowly as it nears the horn and at full speed once it has bounced.
async fn follow(toss: &Toss, horn: &Horn, thrown: f32, unicorn: Node<'_>, doughnut: Node<'_>) {
    let stage = doughnut.stage();
    let (mut ticks, mut flown) = (stage.clock().ticks(), 0.0);
    while flown < toss.ticks {
        ticks.next().await;
        let bounces = toss.bounces(flown);
        let is_tense = bounces == 0 && doughnut.position().distance(unicorn.position()) < NEAR;
        flown = toss.ticks.min(flown + if is_tense { SLOW } else { 1.0 });
        unicorn.glide(horn.tip(thrown + flown));
        doughnut.glide(toss.place(flown));
        if toss.bounces(flown) > bounces {
            stage.sound(BONK);
            stage.burst("star", doughnut.replay("bump").position(), 4, 170.0);
        }
    }
}
