//! What the browser tests measure. `code` is `replay`, or a number of bullets.

use super::rules::ship::{FAST, FIRE, RIGHT};
use super::rules::{World, pool::Mote};
use super::tape::Tape;
use super::view::View;
use crate::common::*;

pub async fn run(stage: &Stage, code: &str) {
    match code.parse() {
        Ok(bullets) => storm(stage, bullets).await,
        Err(_) => replay(stage).await,
    }
    pending().await
}

/// Races at full speed, steering and firing, and keeps the tube evenly filled with bullets.
async fn storm(stage: &Stage, bullets: usize) {
    let (view, mut rng) = (View::new(stage, World::new(1, 0, 1), true), Rng::new(1));
    let refill = async {
        let (mut ticks, mut nearest) = (stage.clock().ticks(), 0.0);
        loop {
            {
                let world = &mut *view.world.borrow_mut();
                world.ship.safe = 2;
                while world.bullets.len() < bullets {
                    let (angle, z) = (rng.float(0.0..1.0), rng.float(nearest..8.0));
                    world.bullets.add(Mote::new(angle, z, 0.001, -0.04, i32::MAX));
                }
                nearest = 7.9;
            }
            ticks.next().await;
        }
    };
    stage.screen().mark("bench", "begun");
    alongside(view.fly(&mut |_| Some(FAST | FIRE | RIGHT)), refill).await;
}

/// Plays the stored ten minutes, and marks the page with each minute and the score.
async fn replay(stage: &Stage) {
    let tape = Tape::read(include_str!("../fixtures/tunnel-v1.txt").trim()).expect("a tape");
    let (view, mut intents) = (View::new(stage, tape.world(), true), tape.intents());
    view.fly(&mut |world| {
        if world.tick.is_multiple_of(3_600) {
            stage.screen().mark("minute", world.tick / 3_600);
        }
        intents.next()
    })
    .await;
    stage.screen().mark("bench", view.world.borrow().score);
}
