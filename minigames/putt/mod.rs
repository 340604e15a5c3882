//! Pull back and let go: one putt, off the walls and past the mill, into the cup.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Course, Roll};

pub const GAME: Minigame =
    minigame!("putt", "Hole in one!", play).controls(Controls::Aim).colour(MINT);

/// A shorter drag is a change of mind.
const LEAST_PULL: f32 = 50.0;
/// How large a ball looks as it jumps the cup, and how long it is in the air.
const JUMP_SCALE: f32 = 2.2;
const JUMP_MS: u32 = 320;

const TOCK: &Sound = &[Tone::sine(880.0, 60).to(520.0).gain(0.7), Tone::noise(3000.0, 25)];
const RATTLE: &Sound = &[
    Tone::triangle(700.0, 50).gain(0.5),
    Tone::triangle(560.0, 50).after(90).gain(0.4),
    Tone::sine(420.0, 160).to(160.0).after(160).gain(0.6),
];
const GUSH: &Sound = &[Tone::noise(700.0, 700).to(4000.0).swell(120).gain(0.5)];
const SNIP: &Sound = &[Tone::noise(5000.0, 40).gain(0.6), Tone::noise(4000.0, 40).after(110)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let (course, good_shot) = rules::generate(&mut round.rng, round.level);
    let preview_ticks = round.level.between(22, 15);

    stage.backdrop();
    stage.show(&course);
    stage.sprite("tee").at(course.tee);
    stage.sprite("cup").at(course.cup).scaled(course.cup_radius / 60.0);
    let mut props: Vec<Node> = course.blocks.iter().map(|block| prop(stage, block)).collect();
    let mill = course.mill.map(|hub| stage.sprite("mill").at(hub));
    props.extend(mill);
    let flag = stage.sprite("flag").at(course.cup - Vec2::Y * 85.0);
    let crab = stage.sprite("crab").class("sway");
    crab.at((if course.cup.x < 500.0 { 830 } else { 170 }, 70));
    let dots = stage.path("dots", Path::default());
    let putter = stage.sprite("putter").at(course.tee + Vec2::Y * 60.0).turned(90.0);
    let ball = stage.sprite("ball").at(course.tee);
    props.extend([flag, crab, putter, ball]);
    stage.sound(sounds::POP);
    stagger(&props, 45, |prop| prop.pop_in(300)).await;

    let preview = |drag: Option<Drag>| {
        let pull = drag.map(Drag::offset).filter(|pull| pull.length() >= LEAST_PULL);
        let steps = pull.map(|pull| course.roll(pull, None).steps).unwrap_or_default();
        let spots = steps.iter().take(preview_ticks).skip(1).step_by(2);
        dots.reshape(spots.fold(Path::default(), |path, &(at, _)| path.move_to(at).line_to(at)));
        let pull = pull.unwrap_or(Vec2::Y);
        let back = pull.normalize() * (60.0 + 90.0 * rules::power(pull));
        putter.at(course.tee + back).turned(math::degrees(pull));
    };
    let shot = async {
        let played = round
            .play(10_000, async |input| {
                let pull = input.drag(LEAST_PULL, preview).await.offset();
                course.roll(pull, Some(ticks_in(input.elapsed())))
            })
            .await;
        dots.remove();
        if let Some(roll) = &played.value {
            putter.move_to(course.tee, 60).detach();
            putter.fade_out(250).after(200).detach();
            follow(&course, ball, roll).await;
        }
        played
    };
    let played = alongside(shot, turn(mill)).await;

    let merit = played.value.as_ref().and_then(|roll| roll.merit);
    let has_jumped = played.value.as_ref().is_some_and(|roll| course.jump(roll).is_some());
    let outcome = if has_jumped && merit.is_none() { played.saying("Too hard!") } else { played }
        .grade(merit);
    if outcome.won() {
        spout(&course, ball, flag).await;
        crab.toggle("sway", false).class("hop");
        stage.sleep(EXIT_MS - 200).await;
    } else {
        draw_along(stage.path("good", Path::through(good_shot)), 400).detach();
        steal(crab, ball).await;
    }
    outcome
}

fn prop<'s>(stage: &'s Stage, block: &rules::Block) -> Node<'s> {
    let [from, to] = block.ends;
    if from == to {
        return stage.sprite("bumper").at(from);
    }
    let size = vec2(from.distance(to), 0.0) + 2.0 * block.radius + 8.0;
    stage.group("log").at(from.midpoint(to)).sized(size).turned(math::degrees(to - from))
}

/// Starts with the play, so that the sails are drawn where the rules have them.
async fn turn(mill: Option<Node<'_>>) {
    let Some(mill) = mill else { return };
    let mut ticks = mill.stage().clock().ticks();
    loop {
        mill.turned(rules::mill_degrees(ticks.next().await));
    }
}

async fn follow(course: &Course, ball: Node<'_>, roll: &Roll) {
    let stage = ball.stage();
    stage.sound(TOCK);
    let mut ticks = stage.clock().ticks();
    let jump_step = course.jump(roll);
    for (step, &(spot, has_bounced)) in roll.steps.iter().enumerate() {
        ball.glide(spot).turned(ticks.next().await as f32 * 9.0);
        if has_bounced {
            stage.sound_pitched(TOCK, -7.0);
            ball.replay("bump");
        }
        if jump_step == Some(step) {
            jump(ball);
        }
    }
}

/// The lip of the cup throws a fast ball up, and it comes down beyond.
fn jump(ball: Node) {
    let stage = ball.stage();
    stage.sound(sounds::BOING);
    stage.burst("star", ball.position(), 4, 150.0);
    ball.scaled(JUMP_SCALE).scale(1.0, JUMP_MS).ease(Ease::In).detach();
}

/// The ball drops, and the sea throws it back out.
async fn spout(course: &Course, ball: Node<'_>, flag: Node<'_>) {
    let stage = ball.stage();
    stage.sound(RATTLE);
    join(ball.move_to(course.cup, 140).ease(Ease::Out), ball.scale(0.0, 260)).await;
    stage.sound(GUSH);
    flag.move_by((190, 0), 400).ease(Ease::Out).detach();
    flag.rotate(400.0, 400).ease(Ease::Out).detach();
    stage.sprite("spout").at(course.cup).pop_in(300).detach();
    stage.burst("drop", course.cup, 10, 300.0);
    stage.confetti(course.cup);
    ball.turned(0.0).class("hop").scale(2.2, 350).ease(Ease::Back).detach();
}

/// The crab makes off with the ball.
async fn steal(crab: Node<'_>, ball: Node<'_>) {
    crab.toggle("sway", false).class("shiver");
    crab.move_to(ball.position() + vec2(66.0, 52.0), 400).await;
    crab.stage().sound(SNIP);
    let away = (if ball.position().x < 500.0 { 1500 } else { -1500 }, 0);
    let flee = [crab, ball].map(|node| node.move_by(away, 650).ease(Ease::In).after(300));
    together(flee).await;
}
