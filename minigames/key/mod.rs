//! A sunken chest shows the pins of its lock. Pick the key whose teeth meet them all.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::Teeth;

pub const GAME: Minigame = minigame!("key", "One key fits!", play).colour(SUN);

/// Where a key lies in the lock, and how much larger it is there.
const KEYHOLE: Vec2 = vec2(410.0, 450.0);
const LOCK_SCALE: f32 = 1.3;
/// A key's measures, from its middle.
const FIRST_TOOTH_X: f32 = -80.0;
const TIP_X: f32 = 220.0;
const SPINE_Y: f32 = 52.0;
const LOWEST_TOOTH_Y: f32 = 22.0;
const TOOTH_STEP: f32 = 27.0;
const PIN_ROOT_Y: f32 = -88.0;

const JINGLE: &Sound = &[
    Tone::triangle(2100.0, 90).gain(0.2),
    Tone::triangle(2800.0, 90).after(70).gain(0.2),
    Tone::triangle(2400.0, 200).after(150).gain(0.2),
];
const CLICK: &Sound = &[Tone::square(900.0, 30).gain(0.2), Tone::noise(4000.0, 25)];
const GROWL: &Sound = &[Tone::saw(110.0, 500).to(60.0).wobble(26.0, 0.2).held().gain(0.3)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let bunch = rules::generate(&mut round.rng, round.level);
    let gap = &bunch.keys[bunch.answer];
    stage.show(&(gap.clone(), bunch.keys.clone()));

    stage.backdrop();
    for place in [(-260, 260), (1270, 130), (240, -230), (1500, 380)] {
        stage.sprite("minnow").class("cloud").at(place).mirrored(place.0 > 500);
    }
    let chest = stage.sprite("chest").at((500, 330));
    let lock = chest.group("lock").at(KEYHOLE - chest.position()).scaled(LOCK_SCALE);
    let pins: Vec<Node> = (0..gap.len()).map(|tooth| draw_pin(lock, gap, tooth)).collect();
    let count = bunch.keys.len();
    let places = layout::grid(count, 2, (500, 792), (490, if count > 4 { 142 } else { 200 }));
    let mut keys = Vec::new();
    for (index, teeth) in bunch.keys.iter().enumerate() {
        keys.push(draw_key(stage, teeth).at(places[index]).style("color", COLOURS[index]));
    }
    stage.sound(JINGLE);
    let entrance = stagger(&keys, 50, |key| key.arrive((0, 1200), 450));
    join(chest.arrive((0, -900), 550).ease(Ease::Bounce), entrance).await;

    let ms = round.level.between(4_500, 7_000);
    let played = round.play(ms, async |input| input.pick(&keys).await).await;

    for key in &keys {
        key.retire();
    }
    if let Some(picked) = played.value {
        stage.sound(JINGLE);
        let key = keys[picked].class("picked");
        join(key.move_to(KEYHOLE - Vec2::X * 260.0, 200), key.scale(LOCK_SCALE, 200)).await;
        key.move_to(KEYHOLE, 140).ease(Ease::In).await;
        for (tooth, pin) in pins.iter().enumerate() {
            let meets = bunch.keys[picked][tooth] == gap[tooth];
            pin.class(if meets { "meets" } else { "jams" });
            stage.sound_pitched(CLICK, if meets { 2.0 * tooth as f32 } else { -14.0 });
            stage.sleep(55).await;
        }
    }
    let tried = played.value.map(|picked| keys[picked]);
    let outcome = played.judge(|picked| picked == bunch.answer);
    stage.react(outcome.won(), JINGLE, GROWL);
    if outcome.won() {
        stage.burst("coin", (500, 260), 16, 480.0);
    } else {
        stage.shake();
        stage.ring(places[bunch.answer]);
        if let Some(key) = tried {
            key.move_by((-1900, -500), 600).ease(Ease::In).after(450).detach();
            key.rotate(-300.0, 450).after(550).detach();
        }
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

/// The left end of a tooth's top, and its width.
fn tooth_top(teeth: &Teeth, tooth: usize) -> (Vec2, f32) {
    let width = (TIP_X - FIRST_TOOTH_X) / teeth.len() as f32;
    let y = LOWEST_TOOTH_Y - TOOTH_STEP * teeth[tooth] as f32;
    (vec2(FIRST_TOOTH_X + width * tooth as f32, y), width)
}

fn draw_pin<'s>(lock: Node<'s>, gap: &Teeth, tooth: usize) -> Node<'s> {
    let (corner, width) = tooth_top(gap, tooth);
    let centre = (corner.x + width / 2.0, (corner.y + PIN_ROOT_Y) / 2.0);
    lock.group("pin").at(centre).sized((width + 4.0, corner.y - PIN_ROOT_Y))
}

fn draw_key<'s>(stage: &'s Stage, teeth: &Teeth) -> Node<'s> {
    let mut outline = Path::through([(-140.0, SPINE_Y), (-140.0, 10.0), (FIRST_TOOTH_X, 10.0)]);
    let mut label = String::from("key with teeth");
    for (tooth, height) in teeth.iter().enumerate() {
        let (corner, width) = tooth_top(teeth, tooth);
        outline = outline.line_to(corner).line_to(corner + Vec2::X * width);
        label += &format!(" {height}");
    }
    let key = stage.group("latchkey").pickable(label);
    key.path("blade", outline.line_to((TIP_X, SPINE_Y)).close());
    key.sprite("bow").at((-168, 8));
    key
}
