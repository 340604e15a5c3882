//! Keep a unicycle under a bear on the high wire, while cats drop on to his pole.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{DROP_TICKS, MIDDLE, TICKS, TOO_FAR};

pub const GAME: Minigame =
    minigame!("cycle", "Balance one wheel!", play).controls(Controls::Steer).colour(TOMATO);

const HUB_Y: f32 = 745.0;
/// Where a cat sits, from the hub.
const PERCH: Vec2 = vec2(290.0, -300.0);
const DEGREES_A_UNIT: f32 = 0.125;
/// The bear panics beyond this lean.
const SCARY: f32 = 120.0;

const MIAOW: &Sound = &[Tone::saw(620.0, 320).to(900.0).wobble(5.0, 0.2).swell(80).gain(0.15)];
const PLUNGE: &Sound = &[Tone::sine(1500.0, 600).to(200.0).held().gain(0.3)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let mut ride = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    let rider = stage.group("rider").at((MIDDLE, HUB_Y));
    let tyre = rider.sprite("tyre");
    let bear = rider.sprite("bear");
    stage.sound(sounds::BOING);
    rider.arrive((-800, 0), 600).await;

    let (mut wobble, mut cat) = (0.0, bear);
    // The fuse outlasts the ride by a moment, so that the last tick always counts.
    let played = round
        .play(ms_of(TICKS) + 50, async |input| {
            let mut ticks = input.ticks();
            for tick in 1..=TICKS {
                stage.show(&ride);
                ticks.next().await;
                if ride.step(tick, input.pointer().map_or(MIDDLE, |pointer| pointer.x)) {
                    stage.sound(sounds::THUD);
                }
                if ride.wait == DROP_TICKS {
                    cat = rider.sprite("cat").scaled(ride.weight());
                    cat.style("color", COLOURS[ride.landed + 2]);
                    stage.sound_pitched(MIAOW, -3.0 * ride.landed as f32);
                }
                if ride.wait <= DROP_TICKS {
                    perch(cat, &ride);
                }
                let lean = ride.lean();
                rider.glide((ride.wheel, HUB_Y)).turned(lean * DEGREES_A_UNIT);
                tyre.turned(ride.wheel * 0.6);
                bear.toggle("scared", lean.abs() > SCARY);
                wobble += lean.abs();
                if lean.abs() >= TOO_FAR {
                    break;
                }
            }
        })
        .await;

    let won = ride.lean().abs() < TOO_FAR;
    stage.react(won, sounds::DING, PLUNGE);
    let outcome = if won {
        bear.toggle("scared", false);
        rider.rotate(360.0, 600).ease(Ease::Back).detach();
        stage.confetti((ride.wheel, 400.0));
        played.grade(Some(1.2 - wobble / TICKS as f32 / SCARY))
    } else {
        // The wheel belonged under his head. Now he goes head first into the custard.
        stage.ring((ride.head, HUB_Y));
        stage.sprite("pie").at((ride.wheel, 930.0)).arrive((0, 500), 300).detach();
        rider.move_to((ride.wheel, 450.0), 400).detach();
        rider.rotate(if ride.lean() > 0.0 { 180.0 } else { -180.0 }, 500).ease(Ease::Back).detach();
        played.saying("Whoops!").miss()
    };
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Draws the cat that is falling, or has just landed, on top of those at its end of the pole.
fn perch(cat: Node, ride: &rules::Ride) {
    let index = ride.landed - usize::from(ride.wait == 0);
    let side = ride.sides[index];
    let below = ride.sides.iter().take(index).filter(|&&other| other == side).count();
    let height = 95.0 * below as f32 + 16.0 * ride.wait as f32;
    cat.at((side * PERCH.x, PERCH.y - height)).mirrored(side > 0.0);
}
