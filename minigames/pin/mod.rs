//! The last pin in the alley dodges row after row of bowling balls.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{MOST_ROWS, ROLL_TICKS, TRACKS, track_x};

pub const GAME: Minigame =
    minigame!("pin", "Dodge every one!", play).controls(Controls::Steer).colour(GRAPE);

/// The vanishing point. A row is scaled about it as it comes nearer.
const FAR: Vec2 = vec2(500.0, 0.0);
const BALL_Y: f32 = 810.0;
const PIN_Y: f32 = 770.0;
/// How much smaller a row looks for each tick that it has yet to roll.
const DEPTH: f32 = 0.021;
/// The share of the way to the pointer that the pin goes in a tick.
const FOLLOW: f32 = 0.35;

const STRIKE: &Sound =
    &[Tone::noise(1400.0, 450).to(300.0).gain(0.8), Tone::triangle(900.0, 70).after(90)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let alley = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    let mut rows = [stage.layer(); MOST_ROWS];
    let mut wild = stage.layer();
    for index in (0..alley.count).rev() {
        rows[index] = stage.group("volley").at(FAR).scaled(0.0);
        for track in (0..TRACKS).filter(|&track| alley.rows[index].has(track)) {
            let ball = rows[index].sprite("bowl").at((track_x(track), BALL_Y));
            ball.style("color", COLOURS[[4, 0, 5, 1][index % 4]]);
            if alley.is_wild(index, track) {
                wild = ball.class("wild");
            }
        }
    }
    let pin = stage.sprite("skittle").at((FAR.x, PIN_Y)).style("color", TOMATO);
    stage.sound(sounds::BOING);
    pin.arrive((0, 600), 450).await;

    let (mut x, mut next, mut room) = (0.0, 0, 0.0);
    // The fuse outlasts the last row by a moment, so that it always counts.
    let played = round
        .play(ms_of(alley.rows[alley.count - 1].due as u32) + 80, async |input| {
            let mut ticks = input.ticks();
            while next < alley.count {
                let tick = ticks.next().await as f32;
                let goal = input.pointer().map_or(0.0, |pointer| pointer.x - FAR.x);
                let step = (goal.clamp(track_x(0), track_x(TRACKS - 1)) - x) * FOLLOW;
                x += step;
                pin.glide((FAR.x + x, PIN_Y)).turned(step * 0.4);
                wild.at((alley.wild_x(tick), BALL_Y));
                for (node, row) in rows.iter().zip(&alley.rows).take(alley.count).skip(next) {
                    if row.due - tick < ROLL_TICKS {
                        node.class("rolling").scaled(1.0 / (1.0 + (row.due - tick) * DEPTH));
                    }
                }
                let row = alley.rows[next];
                if tick >= row.due {
                    let spare = row.room(x);
                    if spare < 0.0 {
                        break;
                    }
                    rows[next].toggle("rolling", false).class("past");
                    stage.sound_pitched(sounds::WHOOSH, 2.0 * next as f32);
                    room += spare;
                    next += 1;
                }
            }
        })
        .await;

    let won = next == alley.count;
    stage.react(won, sounds::DING, STRIKE);
    let outcome = if won {
        stage.confetti(pin.turned(0.0).class("hop").position());
        played.grade(Some(room / next as f32))
    } else {
        stage.shake();
        stage.ring((FAR.x + track_x(alley.rows[next].gap), BALL_Y));
        pin.move_to((500, 400), 350).ease(Ease::Out).detach();
        played.saying("Strike!").miss()
    };
    stage.sleep(EXIT_MS).await;
    outcome
}
