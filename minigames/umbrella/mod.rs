//! Steer one umbrella over a wandering chick while the clouds burst.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Moment, START, Storm, TICKS, Walk};

pub const GAME: Minigame =
    minigame!("umbrella", "Keep the one dry!", play).controls(Controls::Steer).colour(SKY);

const UMBRELLA_Y: f32 = 390.0;
const CHICK_Y: f32 = 725.0;
const GROUND_Y: f32 = 850.0;
/// Half the width of the umbrella's picture.
const CANOPY: f32 = 170.0;
/// A wet chick complains this often.
const PEEP_TICKS: u32 = 14;

const RAIN: Tone = Tone::noise(3500.0, 1_000).gain(0.1);
const THUNDER: &Sound = &[Tone::noise(260.0, 900).to(70.0).swell(60).gain(0.7)];
const PEEP: &Sound = &[Tone::sine(2100.0, 90).to(2900.0).gain(0.25)];
const SNEEZE: &Sound =
    &[Tone::sine(1300.0, 240).to(2100.0).swell(150), Tone::noise(4500.0, 220).after(260).gain(0.7)];

struct Street<'s> {
    /// The rain and the leaves, which lean with the wind.
    weather: [Node<'s>; 2],
    shelter: Node<'s>,
    patch: Node<'s>,
    umbrella: Node<'s>,
    worm: Node<'s>,
    chick: Node<'s>,
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let storm = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    let rainbow = stage.sprite("rainbow").at((500, 620)).scaled(0.0);
    stage.sprite("town").at((500, 500));
    let rain = stage.sprite("rain").at((500, 500));
    stage.sprite("pavement").at((500, 500));
    let clouds = stage.sprite("clouds").at((500, 100));
    for &x in &[-410, 420, -20][..round.level.between(0, 3)] {
        clouds.sprite("bolt").at((x, 110));
    }
    let gale = stage.group("gale").at((500, 500));
    for _ in 0..round.level.between(0, 9) {
        let leaf = gale.sprite("leaf").at((stage.whim(-700.0..700.0), 0.0));
        leaf.style("--lag", (stage.whim(-1.3..0.0), "s"));
    }
    let shelter = stage.group("shelter").at((START, UMBRELLA_Y));
    let patch = shelter.path("patch", Path::default());
    let umbrella = shelter.sprite("brolly").scaled(storm.cover / CANOPY);
    let worm = stage.sprite("worm").at((START, GROUND_Y)).scaled(0.0);
    let chick = stage.sprite("chick").at((START, CHICK_Y));
    let gauge = stage.group("gauge").at((500, 945));
    gauge.sprite("drop").at((-215, -4)).scaled(1.7);
    let street = Street { weather: [rain, gale], shelter, patch, umbrella, worm, chick };
    stage.sound(THUNDER);
    join3(clouds.arrive((0, -300), 500), shelter.arrive((0, -700), 600), chick.pop_in(350)).await;

    let hiss = stage.hum(RAIN);
    stage.layer().class("raining");
    let mut walk = Walk { umbrella: START, wet: 0 };
    let mut now = storm.moments[0];
    // The fuse outlasts the storm by a moment, so that the last tick always counts.
    let played = round
        .play(ms_of(TICKS as u32) + 50, async |input| {
            let mut ticks = input.ticks();
            for tick in 0..TICKS {
                let pointer = input.pointer().map_or(START, |pointer| pointer.x);
                let is_wet = storm.step(&mut walk, tick, pointer);
                now = storm.moments[tick];
                street.draw(&storm, now, walk.umbrella);
                chick.toggle("wet", is_wet);
                gauge.style("--wet", walk.wet as f32 / storm.soaked as f32);
                if is_wet && walk.wet % PEEP_TICKS == 1 {
                    stage.sound_pitched(PEEP, walk.wet as f32 / 10.0);
                    stage.burst("drop", chick.position(), 3, 150.0);
                }
                if walk.wet >= storm.soaked {
                    break;
                }
                ticks.next().await;
            }
        })
        .await;

    drop(hiss);
    chick.toggle("running", false).toggle("wet", false);
    let outcome = if walk.wet < storm.soaked {
        stage.layer().class("sunny");
        stage.sound(PEEP);
        clouds.move_by((0, -1500), 600).ease(Ease::In).detach();
        shelter.move_by((500, -1400), 700).ease(Ease::In).detach();
        rainbow.pop_in(500).after(150).detach();
        stage.burst("heart", chick.class("hop").position(), 5, 220.0);
        played.grade(Some(1.0 - walk.wet as f32 / storm.soaked as f32))
    } else {
        let outcome = played.saying("Soaked!").miss();
        stage.sound(SNEEZE);
        // The umbrella goes where it should have been, too late.
        shelter.move_to((now.chick - now.drift, UMBRELLA_Y), 260).await;
        chick.class("frizzy").class("shiver").scale(1.25, 200).ease(Ease::Back).detach();
        stage.burst("drop", chick.position(), 10, 300.0);
        outcome
    };
    stage.sleep(EXIT_MS).await;
    outcome
}

impl Street<'_> {
    fn draw(&self, storm: &Storm, moment: Moment, umbrella_x: f32) {
        let stage = self.chick.stage();
        stage.show(&moment);
        let fall = vec2(moment.drift, CHICK_Y - UMBRELLA_Y);
        let slant = math::degrees(fall) - 90.0;
        for node in self.weather {
            node.style("transform", format!("skewX({}deg)", -slant as i32));
        }
        self.umbrella.turned(slant);
        self.shelter.glide((umbrella_x, UMBRELLA_Y));
        let (rim, half) = (math::heading(slant) * storm.cover, Vec2::X * storm.cover);
        let floor = fall * (GROUND_Y + 10.0 - UMBRELLA_Y) / fall.y;
        self.patch.reshape(Path::through([-rim, rim, floor + half, floor - half]));

        self.chick.toggle("running", self.chick.position().x != moment.chick);
        self.chick.glide((moment.chick, CHICK_Y)).mirrored(moment.worm < moment.chick);
        if self.worm.position().x != moment.worm {
            self.worm.at((moment.worm, GROUND_Y)).pop_in(200).detach();
            stage.sound(sounds::POP);
        }
    }
}
