//! A robot's wheels spin in. Pick a number or an operator on each, so that the sum makes 1.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame = minigame!("calculation", "Make 1!", play).colour(MINT);

const HEAD: Vec2 = vec2(500.0, 135.0);
const WHEELS: Vec2 = vec2(500.0, 510.0);
const READOUT: Vec2 = vec2(500.0, 850.0);
const KEY_GAP: f32 = 150.0;
/// How far a wheel turns as it spins in, in keys.
const SPIN: usize = 8;
const BLANK: char = '_';

const RATCHET: &Sound = &[Tone::square(90.0, 750).to(40.0).wobble(24.0, 0.6).gain(0.2)];
const BLEEP: &Sound = &[Tone::square(520.0, 70).held().gain(0.18)];
const JACKPOT: &Sound = &[Tone::square(1319.0, 700).wobble(14.0, 0.14).gain(0.16)];

/// One term on one wheel.
struct Key<'s> {
    node: Node<'s>,
    wheel: usize,
    term: char,
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let (wheels, answer) = rules::generate(&mut round.rng, round.level);
    let limit_ms = if wheels.len() == 3 { 8_000 } else { 12_000 };
    let mut terms = vec![BLANK; wheels.len()];

    stage.backdrop();
    let head = stage.sprite("robot").at(HEAD);
    stage.sprite("cabinet").at((500, 610));
    let readout = stage.text("readout", equation(&terms)).at(READOUT);
    let (strips, keys) = build_wheels(stage, &wheels);
    stage.sound(RATCHET);
    stagger(&strips, 70, |strip| strip.arrive((0.0, -KEY_GAP * SPIN as f32), 620).ease(Ease::Out))
        .await;

    let body = async |input: &Input| {
        let mut picks = input.picks(keys.iter().map(|key| key.node));
        while terms.contains(&BLANK) {
            let picked = &keys[picks.next().await];
            terms[picked.wheel] = picked.term;
            for key in &keys {
                key.node.toggle("chosen", key.term == terms[key.wheel]);
            }
            readout.write(equation(&terms));
            head.replay("bump");
            stage.sound_pitched(BLEEP, 2.0 * picked.wheel as f32);
        }
    };
    let played = round.play(limit_ms, body).await;

    for key in &keys {
        key.node.retire();
    }
    if played.value.is_some() {
        fade_the_rest(&keys, &terms).await;
        line_up(&keys, &terms).await;
        work_out(readout, &terms).await;
    }
    let outcome = played.judge(|()| rules::evaluate(&terms).is_one());
    stage.react(outcome.won(), JACKPOT, sounds::BOING);
    if outcome.won() {
        stage.burst("coin", READOUT, 14, 520.0);
    } else {
        stage.burst("puff", HEAD, 7, 300.0);
        let right = stage.text("tag solution", equation(&answer)).at((500, 670)).turned(-3.0);
        right.pop_in(250).await;
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

/// Returns the strip that turns inside each wheel, and the keys on them all.
fn build_wheels<'s>(stage: &'s Stage, wheels: &[rules::Wheel]) -> (Vec<Node<'s>>, Vec<Key<'s>>) {
    let gap = 870.0 / wheels.len() as f32;
    let (mut strips, mut keys) = (Vec::new(), Vec::new());
    for (wheel, place) in layout::row(wheels.len(), WHEELS, gap).into_iter().enumerate() {
        let terms = &wheels[wheel];
        let window = stage.group("wheel").at(place).toggle("operators", wheel % 2 == 1);
        let strip = window.style("--wide", (gap, "px")).group("strip");
        let places = layout::grid(terms.len(), 1, (0, 0), (0.0, KEY_GAP));
        for (&term, place) in terms.iter().zip(places) {
            keys.push(Key { node: strip.text("term", term).at(place).pickable(term), wheel, term });
        }
        // These only flash past, and end up out of sight.
        for (row, &term) in (2..SPIN + 2).zip(terms.iter().cycle()) {
            strip.text("term", term).at((0.0, KEY_GAP * (row as f32 + 0.2)));
        }
        strips.push(strip);
    }
    (strips, keys)
}

async fn fade_the_rest(keys: &[Key<'_>], terms: &[char]) {
    let rest = keys.iter().filter(|key| key.term != terms[key.wheel]);
    together(rest.map(|key| key.node.fade_out(140))).await;
}

async fn line_up(keys: &[Key<'_>], terms: &[char]) {
    let chosen = keys.iter().filter(|key| key.term == terms[key.wheel]);
    together(chosen.map(|key| key.node.move_to((0, 0), 200).ease(Ease::Back))).await;
}

/// Squeezes the sum in the readout down by one operation at a time.
async fn work_out(readout: Node<'_>, terms: &[char]) {
    for done in (3..=terms.len()).step_by(2) {
        readout.animate("scale", "0 1", 110).ease(Ease::In).await;
        let so_far = rules::evaluate(&terms[..done]).written();
        readout.write(match terms[done..] {
            [operator, digit] => format!("{so_far} {operator} {digit}"),
            _ => format!("= {so_far}"),
        });
        readout.stage().sound_pitched(BLEEP, 7.0 + done as f32);
        readout.animate("scale", "1 1", 260).ease(Ease::Back).await;
    }
}

fn equation(terms: &[char]) -> String {
    let first = format!("{} {} {}", terms[0], terms[1], terms[2]);
    match terms[3..] {
        [operator, digit] => format!("({first}) {operator} {digit} = 1"),
        _ => first + " = 1",
    }
}
