use super::rules::{GRAVITY, Horn, SLING, flight, throw};
use crate::common::*;

/// How long aiming is expected to take.
const AIM_MS: u32 = 1_800;
const SLIPS: [Vec2; 4] = [vec2(15.0, 0.0), vec2(-15.0, 0.0), vec2(0.0, 15.0), vec2(0.0, -15.0)];

/// Takes the pull that forgives a slip best, and lets go when the horn will be under it.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let horn = hand.view::<Horn>();
    hand.think(500).await;
    let off = |pull: Vec2, ms: u32| {
        wide_by(&horn, throw(pull), ticks_in(ms) as f32).map_or(1_000, |off| off as u32)
    };
    let pulls = (95..150).flat_map(|degrees| {
        (190..400).step_by(20).map(move |length| math::heading(degrees as f32) * length as f32)
    });
    let planned_ms = hand.elapsed() + AIM_MS;
    let worst = |&pull: &Vec2| SLIPS.map(|slip| off(pull + slip, planned_ms)).into_iter().max();
    let pull = pulls.min_by_key(worst).expect("there are pulls");
    hand.move_to((600, 400)).await;
    hand.press_in(0).await;
    hand.pull(pull).await;

    let now_ms = hand.elapsed();
    let wait_ms = (100..3_800).step_by(30).min_by_key(|&ms| off(pull, now_ms + ms) + ms / 150);
    hand.release_in(wait_ms.expect("there are waits")).await;
}

/// How far to one side of the tip a throw at some tick comes down. `None` if it never gets so high.
fn wide_by(horn: &Horn, velocity: Vec2, tick: f32) -> Option<f32> {
    let spare = velocity.y * velocity.y - 2.0 * GRAVITY * (SLING.y - horn.home.y);
    (spare > 0.0 && velocity.y < 0.0).then(|| {
        let ticks = (spare.sqrt() - velocity.y) / GRAVITY;
        (flight(SLING, velocity, ticks).x - horn.tip(tick + ticks).x).abs()
    })
}
