//! Pipes run under a garden from a tap to a thirsty flower. Turn the one that is out of line.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Bed, UP};

pub const GAME: Minigame = minigame!("pipe", "One turn to water it!", play).colour(SKY);

/// The top of the pipes, and the most room that they take.
const BED_Y: f32 = 310.0;
const BED_SIZE: Vec2 = vec2(860.0, 680.0);
/// The side of a pipe's sprite.
const TILE: f32 = 170.0;
const FLOW_MS_PER_TILE: u32 = 60;

const SQUEAK: &Sound = &[Tone::saw(900.0, 180).to(1500.0).wobble(30.0, 0.05).gain(0.12)];
const GLUG: &Sound = &[Tone::sine(240.0, 80).to(520.0).gain(0.4)];
const BLOOM: &Sound = &[Tone::triangle(400.0, 380).to(1400.0).wobble(14.0, 0.04).held()];
const SPLASH: &Sound = &[Tone::noise(3500.0, 600).to(700.0).gain(0.5)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let (mut bed, answer) = rules::generate(&mut round.rng, round.level);
    stage.show(&bed);
    let rows = bed.pipes.len() / bed.columns;
    let side = (BED_SIZE / vec2(bed.columns as f32, rows as f32)).min_element();
    let middle = (500.0, BED_Y + side * rows as f32 / 2.0);
    let places = layout::grid(bed.pipes.len(), bed.columns, middle, (side, side));

    stage.backdrop();
    for place in [(480, 60), (-380, 30), (1350, -20), (250, -300)] {
        stage.sprite("cloud").at(place);
    }
    let tap = stage.sprite("faucet").at((places[0].x, BED_Y - 130.0));
    let flower = stage.sprite("flower").at((places[bed.columns - 1].x, BED_Y - 150.0));
    let (mut plots, mut pipes) = (Vec::new(), Vec::new());
    for (pipe, &place) in bed.pipes.iter().zip(&places) {
        let [from, to] = pipe.ends().map(|end| ["top", "right", "bottom", "left"][end as usize]);
        let plot = stage.group("plot").at(place).sized((side, side));
        plots.push(plot.pickable(format!("pipe from {from} to {to}")));
        let sprite = plot.sprite(if pipe.bent { "elbow" } else { "straight" });
        pipes.push(sprite.scaled(side / TILE).turned(90.0 * f32::from(pipe.turns)));
    }
    let ends = [tap, flower];
    let sprouted = stagger(&ends, 150, |end| end.pop_in(400));
    join(stagger(&plots, 20, |plot| plot.pop_in(300)), sprouted).await;

    let ms = round.level.between(5_000, 8_000);
    let choice = choose(round, ms, &plots).await;

    if let Some(tile) = choice.picked {
        bed.pipes[tile].turns += bed.mending_turns(tile).unwrap_or(1);
        stage.sound(SQUEAK);
        pipes[tile].rotate(90.0 * f32::from(bed.pipes[tile].turns), 220).ease(Ease::Back).await;
    }
    tap.class("running");
    let end = pour(stage, &bed, &places, side).await;
    let outcome = choice.reveal(answer);
    stage.react(outcome.won(), BLOOM, SPLASH);
    if outcome.won() {
        stage.burst("heart", flower.position(), 7, 240.0);
    } else {
        stage.burst("drop", end, 14, 260.0);
        stage.sprite("mole").at(end).pop_in(300).detach();
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Runs the water as far as it goes, and resolves with that place.
async fn pour(stage: &Stage, bed: &Bed, places: &[Vec2], side: f32) -> Vec2 {
    let edge = |tile: usize, way: u8| {
        places[tile] + math::heading(90.0 * f32::from(way) - 90.0) * side / 2.0
    };
    let mut end = edge(0, UP);
    let (mut course, mut tiles) = (Path::through([end]), 0);
    for (tile, way) in bed.flow() {
        end = edge(tile, way);
        course = course.bend_to(places[tile], end);
        tiles += 1;
    }
    let water = stage.path("water", course).style("stroke-width", side * 0.19);
    draw_along(water, tiles * FLOW_MS_PER_TILE).detach();
    for tile in 0..tiles {
        stage.sound_pitched(GLUG, tile as f32);
        stage.sleep(FLOW_MS_PER_TILE).await;
    }
    end
}
