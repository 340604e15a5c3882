//! One pour into an odd bottle, up to the line. A true litre of potion turns the frog into a prince.

#[cfg(feature = "bots")]
mod bot;
mod glass;
mod rules;

use crate::common::*;
use glass::{Glass, MOUTH};
use rules::{Bottle, LITRE};

pub const GAME: Minigame =
    minigame!("litre", "Pour one litre!", play).controls(Controls::Hold).colour(GRAPE).revision(2);

const FROG: Vec2 = vec2(820.0, 745.0);
/// How far the note of the pour climbs as the bottle fills.
const RISE_SEMITONES: f32 = 16.0;

const GURGLE: Tone = Tone::sine(240.0, 1_000).wobble(11.0, 0.22).gain(0.25);
const SQUEAK: &Sound = &[Tone::triangle(1300.0, 80).to(1900.0).gain(0.2)];
const MAGIC: &Sound = &[
    Tone::sine(1319.0, 200),
    Tone::sine(1760.0, 200).after(70),
    Tone::sine(2637.0, 400).after(140).wobble(12.0, 0.02),
];
const BLAST: &Sound = &[Tone::noise(900.0, 500).to(120.0).gain(0.8), Tone::sine(120.0, 300)];
const CROAK: &Sound = &[Tone::saw(420.0, 260).to(620.0).wobble(34.0, 0.3).held().after(250)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let bottle = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    let glass = Glass::new(stage, &bottle);
    let tap = stage.sprite("tap").at((MOUTH.x, 160.0));
    let frog = stage.sprite("frog").at(FROG);
    stage.sound(sounds::WHOOSH);
    join(glass.node.arrive((-1000, 0), 550), frog.arrive((500, -400), 450).after(200)).await;

    let mut ml = 0.0;
    let played = round
        .play(6_000, async |input| while !pour(input, &bottle, &glass, tap, &mut ml).await {})
        .await;

    glass.fill(ml, false);
    tap.toggle("open", false);
    stage.text("tag reading", format!("{} ml", ml.round() as u32)).at((790, 400)).turned(5.0);
    // The fuse only shuts the tap: what is in the bottle is judged all the same.
    let outcome = match bottle.merit(ml) {
        Some(merit) => {
            crown(frog);
            played.grade(Some(merit))
        }
        None if ml > LITRE => {
            stage.sound(BLAST);
            stage.shake();
            stage.burst("puff", MOUTH, 10, 420.0);
            stage.burst("bubble", MOUTH, 8, 320.0);
            frog.class("sooty").class("shiver");
            played.saying("Too much!").miss()
        }
        None => {
            stage.sound(CROAK);
            stage.burst("puff", FROG, 6, 170.0);
            frog.class("shrunk").scale(0.4, 400).ease(Ease::Windup).detach();
            frog.move_by((0, 85), 400).ease(Ease::Windup).detach();
            if ml > 0.0 { played.saying("Too little!") } else { played }.miss()
        }
    };
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Runs the tap for one hold, and says whether the pour is over. A hold that was cancelled is not
/// the player's doing, so the pour may go on after it.
async fn pour(
    input: &Input,
    bottle: &Bottle,
    glass: &Glass<'_>,
    tap: Node<'_>,
    ml: &mut f32,
) -> bool {
    input.press().await;
    let stage = tap.class("open").stage();
    stage.sound(SQUEAK);
    let gurgle = stage.hum(GURGLE);
    let (before, start_ms) = (*ml, input.elapsed());
    let poured = || before + (input.elapsed() - start_ms) as f32 * bottle.ml_per_ms;
    let brim = async {
        let mut ticks = input.ticks();
        while poured() < bottle.capacity_ml {
            *ml = poured();
            glass.fill(*ml, true);
            gurgle.set_pitch(bottle.depth(*ml) / rules::SLICES as f32 * RISE_SEMITONES);
            ticks.next().await;
        }
    };
    let is_cancelled = matches!(race(input.release(), brim).await, Either::Left(None));
    *ml = poured();
    glass.fill(*ml, false);
    tap.toggle("open", false);
    !is_cancelled
}

fn crown(frog: Node) {
    let stage = frog.class("prince").replay("bump").stage();
    stage.sound(MAGIC);
    stage.burst("star", FROG, 8, 280.0);
    stage.burst("heart", MOUTH, 5, 200.0);
    frog.sprite("crown").at((0, -165)).turned(8.0).arrive((0, -500), 450).detach();
}
