//! A western duel: press when the sign says 1, and for no other sign.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame =
    minigame!("duel", "Draw on ONE!", play).controls(Controls::Tap).real_time().colour(TOMATO);

const SIGN: Vec2 = vec2(500.0, 300.0);
const SHERIFF: Vec2 = vec2(190.0, 730.0);
const BANDIT: Vec2 = vec2(810.0, 700.0);
/// The darker the hat, the quicker the bandit.
const HATS: [&str; 3] = [SUN, GRAPE, "var(--night)"];

const WHISTLE: &Sound = &[
    Tone::sine(784.0, 160).to(1175.0).held().gain(0.15),
    Tone::sine(1175.0, 600).after(160).wobble(7.0, 0.02).gain(0.2),
];
/// The same for every sign: the ear must not help.
const CLACK: &Sound = &[Tone::triangle(420.0, 60).to(240.0).gain(0.6), Tone::noise(2200.0, 35)];
const SQUIRT: &Sound = &[Tone::noise(5000.0, 300).to(1200.0).gain(0.6), Tone::sine(900.0, 120)];
const TWANG: &Sound = &[Tone::noise(1500.0, 90).gain(0.7), Tone::sine(2400.0, 280).to(700.0)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let duel = rules::generate(&mut round.rng, round.level);
    let hat = HATS[round.level.between(0, HATS.len() - 1)];

    stage.backdrop();
    stage.sprite("tumbleweed").at((500, 690));
    let sign = stage.sprite("sign").at(SIGN);
    let word = sign.text("word waiting", "WAIT");
    let sheriff = stage.sprite("sheriff").at(SHERIFF);
    let bandit = stage.sprite("bandit").at(BANDIT).style("color", hat);
    stage.sound(WHISTLE);
    let (left, right) = (sheriff.arrive((-700, 0), 550), bandit.arrive((700, 0), 550));
    join3(left, right, sign.arrive((0, -900), 600).ease(Ease::Bounce)).await;

    let turn_signs = async || {
        for &(pause_ms, text) in &duel.signs {
            stage.sleep(pause_ms).await;
            word.write(text).toggle("waiting", false);
            sign.replay("bump");
            stage.sound(CLACK);
        }
        stage.sleep(duel.rival_ms).await;
    };
    let played = round
        .play(rules::LIMIT_MS, async |input| match race(input.press(), turn_signs()).await {
            Either::Left(_) => Some(input.elapsed()),
            Either::Right(()) => None,
        })
        .await;

    let drawn_ms = played.value.flatten();
    let reaction_ms = drawn_ms.and_then(|ms| ms.checked_sub(duel.one_ms()));
    sheriff.toggle("drawn", drawn_ms.is_some());
    let outcome = if let Some(ms) = reaction_ms {
        water(bandit).await;
        time_tag(sheriff, ms);
        played.grade(Some(duel.merit(ms)))
    } else {
        plunge(sheriff, bandit).await;
        if drawn_ms.is_some() {
            word.at((-105, 0)).scaled(0.5);
            stage.cross(SIGN - Vec2::X * 105.0).style("opacity", 0.8);
            sign.text("word", 1).at((110, 0)).scaled(0.6);
            stage.ring(SIGN + Vec2::X * 110.0);
        }
        played.saying(if drawn_ms.is_some() { "Too soon!" } else { "Too slow!" }).miss()
    };
    if outcome.won() || drawn_ms.is_none() {
        time_tag(bandit, duel.rival_ms);
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

/// The sheriff carries a water pistol, and a watered cactus blooms.
async fn water(bandit: Node<'_>) {
    let stage = bandit.stage();
    let face = BANDIT - Vec2::Y * 70.0;
    stage.sound(SQUIRT);
    let jet = Path::through([SHERIFF + vec2(235.0, -25.0)]).bend_to((600, 590), face);
    let jet = stage.path("jet", jet);
    draw_along(jet, 110).await;
    jet.animate("stroke-dashoffset", -1, 200).after(250).detach();
    stage.burst("drop", face, 9, 240.0);
    bandit.class("watered").replay("bump");
    let spots = [(0, -175), (118, -95), (-55, 110), (55, 50), (-130, -45)];
    for (spot, index) in spots.into_iter().zip(0..) {
        bandit.sprite("bloom").at(spot).pop_in(260).after(120 + index * 80).detach();
    }
}

/// The bandit shoots a plunger, which sticks.
async fn plunge(sheriff: Node<'_>, bandit: Node<'_>) {
    let stage = bandit.stage();
    stage.sound(TWANG);
    bandit.class("drawn");
    let plunger = sheriff.sprite("plunger").at((440, -10));
    plunger.move_to((125, -55), 130).ease(Ease::Linear).await;
    stage.sound(sounds::BOING);
    stage.shake();
    plunger.class("stuck");
    sheriff.class("hit").rotate(-16.0, 400).ease(Ease::Back).detach();
}

fn time_tag(duellist: Node, ms: u32) {
    let tag = duellist.stage().text("tag", format!("{ms} ms"));
    tag.at((duellist.position().x, 950.0)).pop_in(250).detach();
}
