//! Socks hang across an alley. Pick the one with no twin, and the washing machine eats it.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame = minigame!("sock", "Find the lone sock!", play).colour(PINK);

const MACHINE: Vec2 = vec2(500.0, 880.0);
const MOUTH: Vec2 = vec2(500.0, 915.0);
/// The room that the socks share, and what one of natural size needs.
const AIR: Vec2 = vec2(950.0, 740.0);
const SLOT: Vec2 = vec2(180.0, 240.0);
/// From a sock's middle up to its peg.
const PEG: f32 = 104.0;
/// How far the middle of a line hangs below its ends.
const SAG: f32 = 36.0;
const MOST_ON_TWO_LINES: usize = 8;

const PULLEY: &Sound = &[Tone::triangle(1100.0, 380).to(1500.0).wobble(13.0, 0.12).gain(0.14)];
const GULP: &Sound = &[
    Tone::sine(420.0, 130).to(110.0).gain(0.6),
    Tone::sine(130.0, 140).to(380.0).after(140).gain(0.5),
    Tone::saw(85.0, 300).to(60.0).after(340).wobble(26.0, 0.3).held().gain(0.25),
];
const GUST: &Sound = &[Tone::noise(400.0, 900).to(1600.0).swell(250).wobble(4.0, 0.3).gain(0.5)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let wash = rules::generate(&mut round.rng, round.level);
    let (limit_ms, turned_share) =
        (round.level.between(5_000, 8_000), round.level.between(0.0, 0.5));

    stage.backdrop();
    let machine = stage.sprite("washer").at(MACHINE);
    let (places, size) = string_lines(stage, wash.socks.len());
    let mut socks = Vec::new();
    for (sock, place) in wash.socks.iter().zip(places) {
        let node = stage.sprite("sock").at(place).scaled(size).class(sock.print).class(sock.toe);
        node.style("color", sock.colour).style("--lag", (-place.x / 700.0, "s")).class("sway");
        node.mirrored(round.rng.chance(turned_share));
        socks.push(node.pickable(format!("{}, {} sock", sock.print, sock.toe)));
    }
    stage.sound(PULLEY);
    stagger(&socks, 20, |sock| sock.arrive((1_600, -SAG as i32), 520).ease(Ease::Out)).await;

    let choice = choose(round, limit_ms, &socks).await;

    let picked = choice.picked.map(|index| wash.socks[index]);
    let outcome = choice.reveal(wash.answer);
    if outcome.won() {
        feed(machine, socks[wash.answer]).await;
    } else {
        machine.class("sick").class("shiver");
        stage.burst("puff", MOUTH, 9, 260.0);
        stage.sound(GUST);
        // The wind leaves the lone sock, and the pair that the player tried to part.
        for (index, &sock) in socks.iter().enumerate() {
            if Some(wash.socks[index]) == picked {
                stage.sprite("heart").at(sock.position() + vec2(70.0, -70.0)).pop_in(300).detach();
            } else if index != wash.answer {
                sock.move_by((1_900.0, stage.whim(-600.0..100.0)), 800).ease(Ease::In).detach();
                sock.rotate(stage.whim(-300.0..-90.0), 800).detach();
            }
        }
        stage.sleep(EXIT_MS + 200).await;
    }
    outcome
}

/// Draws the lines, and returns where the socks hang on them and at what size.
fn string_lines(stage: &Stage, count: usize) -> (Vec<Vec2>, f32) {
    let lines = if count <= MOST_ON_TWO_LINES { 2 } else { 3 };
    let columns = count.div_ceil(lines);
    let room = AIR / vec2(columns as f32, lines as f32);
    let size = (room / SLOT).min_element();
    let middle = vec2(500.0, AIR.y / 2.0 - 10.0);
    for line in layout::grid(lines, 1, middle, room) {
        let y = line.y - PEG * size;
        let rope = Path::through([(-40.0, y)]).bend_to((500.0, y + 2.0 * SAG), (1_040.0, y));
        stage.path("rope", rope);
    }
    let hang = |place: Vec2| {
        let aside = (place.x - 500.0) / 540.0;
        place + Vec2::Y * SAG * (1.0 - aside * aside)
    };
    (layout::grid(count, columns, middle, room).into_iter().map(hang).collect(), size)
}

/// So that is where they go.
async fn feed(machine: Node<'_>, sock: Node<'_>) {
    let stage = machine.class("hungry").stage();
    let fall = sock.move_to(MOUTH, 480).ease(Ease::Windup);
    join3(fall, sock.rotate(400.0, 480), sock.scale(0.5, 480).ease(Ease::In)).await;
    stage.sound(GULP);
    stage.burst("heart", MOUTH, 6, 260.0);
    machine.toggle("hungry", false).class("fed").replay("bump");
    join(sock.rotate(1_300.0, 750).ease(Ease::Linear), sock.pop_out(750)).await;
}
