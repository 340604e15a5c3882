//! A turn-based roguelike in which the hero's hearts carry his stats.

mod board;
#[cfg(feature = "bots")]
mod bot;
mod camera;
mod desk;
mod effects;
mod full;
mod hud;
mod intent;
mod keeper;
mod lens;
mod menus;
mod music;
pub mod saved;
#[cfg(test)]
mod saved_tests;
#[cfg(any(test, feature = "bots"))]
mod tactics;
#[cfg(test)]
mod tests;
mod tray;
mod turns;
mod world;

use crate::common::*;
use turns::Table;
use world::{End, World, data::FLOORS};

pub const BOSS: Boss = Boss {
    round: minigame!("crawl", "Reach the stairs!", play)
        .boss()
        .controls(Controls::Pad)
        .colour(TOMATO),
    title: "Crawl",
    briefing: "One heart! Monsters move when you do. Keep off the stripes, and throw your rock.",
    medals: [1_200, 2_800, 5_000],
    full: |screen, visit| Box::pin(full::play(screen, visit)),
};

const ENTRANCE_MS: u32 = 500;
const LIMIT_MS: u32 = 25_000;

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let hue = FLOORS[round.rng.below(FLOORS.len())].hue;
    stage.layer().class("arena");
    let mut table = Table::new(stage, World::arena(&mut round.rng, round.level), hue);
    stage.sleep(ENTRANCE_MS).await;

    let played = round.play(LIMIT_MS, async |input| table.play(input, &mut |_| true).await).await;
    let outcome = match table.world.end {
        Some(End::Stairs) => played.saying("Escaped!").judge(|()| true),
        Some(_) => played.saying("Heartbroken!").miss(),
        None => played.miss(),
    };
    table.board.finish(outcome.won());
    stage.sleep(EXIT_MS).await;
    outcome
}
