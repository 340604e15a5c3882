//! A race down a wireframe tube, in which time is the only life.

#[cfg(feature = "bots")]
mod bench;
#[cfg(feature = "bots")]
mod bot;
mod full;
mod grade;
mod keeper;
mod menu;
mod paint;
mod picture;
#[cfg(any(all(test, not(target_arch = "wasm32")), feature = "bots"))]
mod pilot;
mod rules;
pub mod saved;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod saved_tests;
mod sound;
mod tape;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;

use crate::common::*;
use rules::{ROUND_TIME, World, foes::BOSS_HULL};
use view::{View, held};

pub const BOSS: Boss = Boss {
    round: minigame!("tunnel", "Shoot the mothership!", play)
        .boss()
        .controls(Controls::Pad)
        .colour(SKY),
    title: "Tunnel",
    briefing: "Steer round the tube and keep firing. Being hit costs 3 s.",
    medals: [30_000, 200_000, 800_000],
    full: |screen, visit| Box::pin(full_length(screen, visit)),
};

/// The world's own time runs out first, since hits shorten it. It is shown in place of the fuse.
const LIMIT_MS: u32 = 30_000;
const ENTRANCE_TICKS: u32 = 25;
const GAG_TICKS: u32 = 90;
/// For each hit point that the mothership loses, which a miss keeps.
const HULL_POINTS: i32 = 2;
/// A win with this share of the time left earns every point.
const FAST: f32 = 0.55;

async fn full_length(screen: &Screen, visit: &Visit<'_>) {
    #[cfg(feature = "bots")]
    if let Some(code) = visit.code {
        return bench::run(&BOSS.round.stage(screen, visit.kit), code).await;
    }
    full::play(screen, visit).await;
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    stage.layer().class("round");
    let view = View::new(stage, World::round(round.rng.seed(), round.level), true);
    stage.sound(sounds::WHOOSH);
    view.coast(ENTRANCE_TICKS).await;

    let played = round.play(LIMIT_MS, async |input| {
        let mut has_begun = false;
        view.fly(&mut |world| {
            let points = (HULL_POINTS * (BOSS_HULL - world.hull.unwrap_or(BOSS_HULL))) as u32;
            if points != input.points() {
                input.score(points);
            }
            world.end.is_none().then(|| held(input, &mut has_begun))
        })
        .await;
    });
    let played = played.await;

    let (won, time) = {
        let world = view.world.borrow();
        (world.end == Some(true), world.time)
    };
    let outcome = played.grade(won.then_some(time as f32 / (ROUND_TIME as f32 * FAST)));
    view.eject(won);
    view.coast(GAG_TICKS).await;
    outcome
}
