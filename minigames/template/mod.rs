//! Pop the one balloon that shows a 1.

#[cfg(feature = "bots")]
mod bot;

use crate::common::*;

// Once the game is released, a change of rules needs `.revision(2)` here, and `cargo xtask golden`.
pub const GAME: Minigame = minigame!("template", "Pop the 1!", play).colour(SKY);

const BANG: &Sound = &[Tone::noise(1800.0, 140).to(300.0).gain(0.7)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let count = round.level.between(4, 12);
    let answer = round.rng.below(count);

    stage.backdrop();
    let mut balloons = Vec::new();
    for (index, place) in layout::grid(count, 4, (500, 460), (230, 280)).into_iter().enumerate() {
        let number = if index == answer { 1 } else { round.rng.int(2..10) };
        let balloon = stage.sprite("balloon").class("sway").at(place).pickable(number);
        balloon.style("color", round.rng.pick(&COLOURS[..4])).text("shout", number);
        balloons.push(balloon);
    }
    stagger(&balloons, 30, |balloon| balloon.arrive((0, 1400), 500)).await;

    let outcome = choose(round, 4_000, &balloons).await.reveal(answer);

    if outcome.won() {
        stage.sound(BANG);
        balloons[answer].pop_out(120).await;
    }
    stage.sleep(EXIT_MS).await;
    outcome
}
