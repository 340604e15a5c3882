//! A breadcrumb runs and jumps home through the forest, in 100 × 100 pixels.

#[cfg(feature = "bots")]
mod bench;
#[cfg(feature = "bots")]
mod bot;
mod full;
mod journey;
mod keeper;
mod menus;
mod music;
pub mod saved;
#[cfg(test)]
mod saved_tests;
mod tally;
#[cfg(test)]
mod tests;
mod view;
mod world;

use crate::common::*;
use view::{Pad, View};
use world::run::{Fate, Run};
use world::scenery::{STAGES, round_course};

pub const BOSS: Boss = Boss {
    round: minigame!("crumb", "Run home, crumb!", play)
        .boss()
        .controls(Controls::Pad)
        .colour(SUN)
        .files(&[view::ATLAS_FILE]),
    title: "Crumb",
    briefing: "Run right, and jump the gaps and bugs. One life!",
    medals: [1_000, 4_000, 4_800],
    full: |screen, visit| Box::pin(full_length(screen, visit)),
};

const LIMIT_MS: u32 = 30_000;
/// Getting home earns the rest of the 200.
const SEED_POINTS: u32 = 80;

async fn full_length(screen: &Screen, visit: &Visit<'_>) {
    #[cfg(feature = "bots")]
    if let Some(code) = visit.code {
        return bench::run(screen, visit, code).await;
    }
    full::play(screen, visit).await;
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let scenery = &STAGES[round.rng.below(STAGES.len())];
    let canvas = view::furnish(stage);
    let view =
        View::new(&canvas, round.kit, scenery, round_course(&mut round.rng, round.level), true);
    let seeds = view.course.seeds();

    let script = async {
        stage.sound(sounds::POP);
        canvas.node.pop_in(400).await;
        let hint = hint(stage);
        let played = round
            .play(LIMIT_MS, async |input| {
                let report = |run: &Run| {
                    let points = SEED_POINTS * run.seeds / seeds;
                    if points != input.points() {
                        input.score(points);
                        hint.class("gone");
                    }
                    true
                };
                view.play(&mut Pad::new(input), &report).await
            })
            .await;
        hint.remove();

        let fate = played.value.flatten().unwrap_or(Fate::Hurt);
        let outcome = match fate {
            Fate::Home => played.grade(Some(view.run.get().seeds as f32 / seeds as f32)),
            Fate::Hurt => played.saying("Bird food!").miss(),
            Fate::Soaked => played.saying("Soggy!").miss(),
        };
        view.gag(fate).await;
        outcome
    };
    alongside(script, view.project()).await
}

/// Names the keys, for a player who has no buttons on the screen.
fn hint(stage: &Stage) -> Node<'_> {
    stage.text("shout hint", "Arrows run, Space jumps").at((500, 915))
}
