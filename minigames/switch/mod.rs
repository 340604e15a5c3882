//! In a workshop, tangled cables run from switches to lamps. Throw the one that lights the big 1.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame = minigame!("switch", "Light the ONE!", play).colour(TOMATO);

const LEVER_Y: f32 = 910.0;
const LAMP_Y: f32 = 140.0;
/// Where the cables leave the switches and meet the lamps.
const BOTTOM_Y: f32 = 835.0;
const TOP_Y: f32 = 255.0;
/// How far a bend strays from its lane, so that three cables seldom cross at one point.
const SLACK: f32 = 18.0;
/// Below this level each cable has a colour of its own.
const COLOUR_CODED_BELOW: Level = Level(20);
const CODED: [&str; 5] = [TOMATO, PINK, SKY, MINT, GRAPE];
const PLAIN: &str = "#5cffc9";
const CURRENT_MS: u32 = 650;

const CLUNK: &Sound = &[Tone::square(160.0, 60).to(70.0), Tone::noise(2500.0, 40).gain(0.4)];
const CURRENT: &Sound =
    &[Tone::saw(90.0, CURRENT_MS).to(700.0).wobble(40.0, 0.1).held().gain(0.15)];
const GLOW: &Sound =
    &[Tone::sine(1319.0, 600).wobble(7.0, 0.01), Tone::sine(1976.0, 600).gain(0.1)];
const BLOWN: &Sound = &[Tone::noise(6000.0, 200).gain(0.6), Tone::saw(300.0, 600).to(35.0)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let tangle = rules::generate(&mut round.rng, round.level);
    let count = tangle.cables.len();
    let lanes = layout::row(count, (500.0, LEVER_Y), 960.0 / count as f32);
    let routes: Vec<Vec<Vec2>> =
        tangle.cables.iter().map(|cable| route(stage, cable, &lanes)).collect();
    stage.show(&routes);

    stage.backdrop();
    let rays = stage.sprite("glory").at((lanes[tangle.one].x, LAMP_Y)).scaled(0.0);
    for index in round.rng.order(count) {
        let colour = if round.level < COLOUR_CODED_BELOW { CODED[index] } else { PLAIN };
        for class in ["cable sheath", "cable core"] {
            let cable = stage.path(class, curve(&routes[index])).style("color", colour);
            draw_along(cable, 450).after(40 * index as u32).detach();
        }
    }
    let (mut lamps, mut levers) = (Vec::new(), Vec::new());
    for (lane, &place) in lanes.iter().enumerate() {
        let lamp = stage.sprite(if lane == tangle.one { "marquee" } else { "bulb" });
        lamps.push(lamp.at((place.x, LAMP_Y)));
        levers.push(stage.sprite("lever").at(place).pickable(format!("switch {}", lane + 1)));
    }
    let lowered = stagger(&lamps, 40, |lamp| lamp.arrive((0, -700), 450));
    join(lowered, stagger(&levers, 40, |lever| lever.pop_in(300))).await;

    let ms = round.level.between(4_500, 6_500);
    let choice = choose(round, ms, &levers).await;

    let lamp_of = |switch: usize| lamps[tangle.cables[switch][routes[switch].len() - 1]];
    let lit = choice.picked.map(lamp_of);
    if let Some(picked) = choice.picked {
        stage.sound(CLUNK);
        stage.sound(CURRENT);
        draw_along(stage.path("cable current", curve(&routes[picked])), CURRENT_MS).await;
    }
    let outcome = choice.reveal(tangle.answer);
    stage.react(outcome.won(), GLOW, BLOWN);
    if outcome.won() {
        rays.scale(1.0, 400).ease(Ease::Out).detach();
        rays.rotate(40.0, 1_600).ease(Ease::Linear).detach();
        lamps[tangle.one].move_by((0, 90), 300).detach();
        lamps[tangle.one].class("sway").scale(1.25, 300).ease(Ease::Back).detach();
    } else {
        if let Some(bulb) = lit {
            stage.burst("puff", bulb.class("blown").class("shiver").position(), 7, 190.0);
            stage.shake();
        }
        draw_along(stage.path("cable right", curve(&routes[tangle.answer])), 400).detach();
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

/// The points at which a cable runs straight up, from its switch to its lamp.
fn route(stage: &Stage, cable: &[usize], lanes: &[Vec2]) -> Vec<Vec2> {
    let last = cable.len() - 1;
    let point = |(step, &lane): (usize, &usize)| {
        let stray = if step == 0 || step == last { 0.0 } else { stage.whim(-SLACK..SLACK) };
        vec2(lanes[lane].x + stray, math::lerp(BOTTOM_Y, TOP_Y, step as f32 / last as f32))
    };
    cable.iter().enumerate().map(point).collect()
}

fn curve(route: &[Vec2]) -> Path {
    route.windows(2).fold(Path::through([route[0]]), |path, ends| {
        let lead = Vec2::Y * (ends[1].y - ends[0].y) * 0.45;
        path.curve_to(ends[0] + lead, ends[1] - lead, ends[1])
    })
}
