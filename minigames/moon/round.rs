//! The marathon's round: each line replaces the last, and lifting the pen lets the moon go.

use super::drawing::{Drawing, Stroke, length};
use super::grid::Grid;
use super::rules::End;
use super::sky::Sky;
use super::slide;
use super::wet::Wet;
use crate::common::*;

const LIMIT_MS: u32 = 25_000;
const STAR_POINTS: u32 = 25;
/// A shorter line is a slip of the finger.
const SHORTEST: f32 = 60.0;

pub async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let (drawing, answer) = slide::generate(&mut round.rng, round.level);
    stage.backdrop();
    stage.show(&drawing);
    let line = stage.path("wet", Path::default());
    let mut wet = Wet::new(stage);
    let advice = stage.text("advice", "Draw a slide under the moon and the stars").at((500, 60));
    let sky = Sky::new(stage, &drawing);
    stage.layer().style("--star", round.level.between(1.0, 0.6));
    sky.rise();
    advice.fade_in(400).await;

    let played =
        round.play(LIMIT_MS, async |input| attempt(input, &drawing, &sky, (line, &mut wet)).await);
    let played = played.await;
    wet.clear();
    advice.remove();
    let outcome = played.judge(|()| true);
    if outcome.won() {
        sky.celebrate().await;
    } else {
        // The moon nods off under a cloud, beside the line that would have done it.
        sky.reset(&drawing);
        line.fade_out(200).detach();
        let good = stage.path("good", Path::through(slide::polish(&answer)));
        good.style("stroke-dashoffset", 1).animate("stroke-dashoffset", 0, 500).detach();
        let quilt = stage.sprite("cloud").class("quilt").at(drawing.moon + Vec2::Y * 58.0);
        quilt.scaled(0.6).arrive((-400, 0), 500).await;
        stage.float("Zzz", drawing.moon + vec2(0.0, -80.0));
        stage.sleep(EXIT_MS).await;
    }
    outcome
}

/// Resolves when a line wins. A new press cuts a roll short.
async fn attempt(
    input: &Input,
    drawing: &Drawing,
    sky: &Sky<'_>,
    (line, wet): (Node<'_>, &mut Wet<'_>),
) {
    let mut events = input.events();
    let mut points = Vec::new();
    let score = |stars| input.score(input.points().max(stars * STAR_POINTS));
    loop {
        match events.next().await {
            Event::Move(spot) if !points.is_empty() => points.push(spot.point()),
            Event::Release(_) if length(&points) >= SHORTEST => {
                let drawn = slide::polish(&std::mem::take(&mut points));
                wet.clear();
                line.reshape(Path::through(drawn.iter().copied()));
                let grid = Grid::of(&[Stroke::chalk(drawn)]);
                match race(sky.roll(drawing, &[&grid], &score), input.press()).await {
                    Either::Left(End::Won) => return,
                    _ => sky.reset(drawing),
                }
                continue;
            }
            event @ (Event::Press(_) | Event::Release(_) | Event::Cancel) => {
                points =
                    if let Event::Press(spot) = event { vec![spot.point()] } else { Vec::new() };
                line.reshape(Path::default());
                wet.clear();
            }
            _ => continue,
        }
        wet.follow(&points);
    }
}
