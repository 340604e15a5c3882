//! A band of frogs counts "two, three, four" as a firefly hops round. Strike the cymbal on the ONE.

mod band;
#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use band::{Band, CYMBAL};
use rules::Tune;

pub const GAME: Minigame =
    minigame!("beat", "Hit the ONE!", play).controls(Controls::Tap).own_beat().colour(GRAPE);

/// Shared between the ONEs as they are hit. Precision earns the rest at the end.
const LIVE_POINTS: u32 = 60;
const PERFECT: f32 = 0.9;

const CRASH: &Sound =
    &[Tone::noise(7000.0, 700).gain(0.45), Tone::sine(140.0, 160).to(50.0).gain(0.7)];
const CLANK: &Sound = &[Tone::square(310.0, 110).gain(0.2), Tone::square(437.0, 90).gain(0.2)];
const SPLASH: &Sound =
    &[Tone::noise(2400.0, 520).to(400.0).gain(0.5), Tone::sine(180.0, 160).to(620.0)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let tune = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    let band = Band::new(stage, tune.bars());
    band.enter().await;

    let limit_ms = tune.close_ms(tune.bars() - 1) + 1;
    let body = async |input: &Input| alongside(drum(input, &tune, &band), band.count(&tune)).await;
    let played = round.play(limit_ms, body).await;

    let merit = played.value.flatten();
    let outcome = played.grade(merit);
    stage.mood(outcome.won());
    if outcome.won() {
        stage.confetti(CYMBAL);
        band.take_a_bow().await;
    } else {
        stage.sound(SPLASH);
        stage.ring(CYMBAL);
        band.sink();
        stage.sleep(EXIT_MS).await;
    }
    outcome
}

/// The first press of each bar is its strike. Returns the mean merit, or `None` once too many slip.
async fn drum(input: &Input, tune: &Tune, band: &Band<'_>) -> Option<f32> {
    let stage = band.stage;
    let until = |ms: u32| ms.saturating_sub(input.elapsed());
    let (mut hits, mut merits) = (0, 0.0);
    for bar in 0..tune.bars() {
        stage.sleep(until(tune.open_ms(bar))).await;
        let struck =
            input.clock().timeout(until(tune.close_ms(bar)), input.press()).await.is_some();
        let merit = tune.merit(bar, input.elapsed()).filter(|_| struck);
        let word = match merit {
            Some(PERFECT..) => "Perfect!",
            Some(_) => "Good!",
            None if !struck => "Missed!",
            None if input.elapsed() < tune.one_ms(bar) => "Early!",
            None => "Late!",
        };
        stage.float(word, (500, 560));
        band.mark(bar, merit.is_some());
        if struck {
            band.strike();
            stage.sound(if merit.is_some() { CRASH } else { CLANK });
        }
        if let Some(merit) = merit {
            (hits, merits) = (hits + 1, merits + merit);
            input.score(LIVE_POINTS * hits / tune.bars());
            stage.burst("star", CYMBAL, 6, 260.0);
        } else if bar + 1 - hits > rules::SLIPS_FORGIVEN {
            return None;
        }
    }
    Some(merits / tune.bars() as f32)
}
