//! Draw a constellation from star to star, along each of its lines once.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Link, Sky};

pub const GAME: Minigame =
    minigame!("stroke", "One stroke!", play).controls(Controls::Trace).colour(GRAPE);

/// Below this level, the two stars that a stroke can start from beckon.
const HINTED_BELOW: Level = Level(40);
/// A finger may brush a wrong star this often. One more ends the round.
const FORGIVEN_SLIPS: u32 = 2;
/// A pentatonic climb in semitones, a note for each star of the longest stroke.
const TUNE: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0];

const CHIME: &Sound = &[Tone::sine(523.0, 450).gain(0.4), Tone::sine(1569.0, 200).gain(0.08)];
const HOOT: &Sound = &[
    Tone::sine(430.0, 160).to(390.0).swell(40).gain(0.5),
    Tone::sine(430.0, 420).to(330.0).after(220).swell(60).gain(0.5),
];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let sky = rules::generate(&mut round.rng, round.level);
    let mut left = sky.links();
    stage.show(&left);

    stage.backdrop();
    let owl = stage.sprite("owl").at((860, 890)).scaled(1.2);
    let figure = Path::through(sky.stroke.iter().map(|&star| sky.stars[star]));
    let glow = stage.path("glow", figure.clone());
    for &(from, to) in &left {
        for class in ["tube", "hollow"] {
            let guide = stage.path(class, Path::through([sky.stars[from], sky.stars[to]]));
            draw_along(guide, 350).after(250).detach();
        }
    }
    let mut stars = Vec::new();
    for (index, &place) in sky.stars.iter().enumerate() {
        let lines = left.iter().filter(|&&(a, b)| a == index || b == index).count();
        let star = stage.sprite("twinkler").at(place);
        star.toggle("beckons", lines % 2 == 1 && round.level < HINTED_BELOW);
        stars.push(star.pickable(format!("star {}, {lines} lines", index + 1)));
    }
    let hint = stage.text("tag", "Trace every line once").at((440, 930));
    stage.sound(HOOT);
    join(stagger(&stars, 50, |star| star.pop_in(320)), owl.arrive((700, -300), 600)).await;

    let ms = round.level.between(6_000, 8_000);
    let played = round.play(ms, async |input| trace(hint, input, &sky, &stars, &mut left).await);
    let played = played.await;

    for star in &stars {
        star.retire();
    }
    let played = if let Some(Err(remark)) = played.value { played.saying(remark) } else { played };
    let outcome = played.judge(|ending| ending.is_ok());
    stage.mood(outcome.won());
    if outcome.won() {
        stage.sound_pitched(HOOT, 7.0);
        glow.fade_in(300).detach();
        for star in &stars {
            stage.burst("star", star.position(), 3, 170.0);
            star.rotate(360.0, 700).ease(Ease::Back).detach();
        }
        let comet = stage.sprite("comet").at((1300, -60));
        comet.move_to((-500, 700), 1_200).ease(Ease::Linear).detach();
    } else {
        stage.sound_pitched(HOOT, -5.0);
        stage.ring(sky.stars[sky.stroke[0]]);
        draw_along(stage.path("lesson", figure), 900).detach();
        stage.sleep(300).await;
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Follows the player's stroke until no line is `left`, or says what stopped it.
async fn trace(
    hint: Node<'_>,
    input: &Input,
    sky: &Sky,
    stars: &[Node<'_>],
    left: &mut Vec<Link>,
) -> Result<(), &'static str> {
    let stage = hint.stage();
    let mut picks = input.picks(stars);
    let mut at = picks.next().await;
    let (mut drawn, mut slips) = (0, 0);
    stage.layer().class("begun");
    stage.sound(CHIME);
    stars[at].class("lit").class("here");
    while left.iter().any(|&(a, b)| a == at || b == at) {
        let to = picks.next().await;
        if let Some(line) = left.iter().position(|&line| line == rules::link(at, to)) {
            left.swap_remove(line);
            drawn += 1;
            hint.write(format!("{drawn} / {}", drawn + left.len()));
            stage.sound_pitched(CHIME, TUNE[drawn]);
            let ray = stage.path("ray", Path::through([sky.stars[at], sky.stars[to]]));
            draw_along(ray, 120).detach();
            stars[at].toggle("here", false);
            stars[to].class("lit").class("here");
            at = to;
        } else if to != at {
            slips += 1;
            if slips > FORGIVEN_SLIPS {
                return Err("Off the line!");
            }
            stage.sound(sounds::BUZZ);
            stage.float(if slips == FORGIVEN_SLIPS { "Careful!" } else { "Oops!" }, sky.stars[to]);
        }
    }
    if left.is_empty() { Ok(()) } else { Err("Dead end!") }
}
