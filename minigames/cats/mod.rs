//! Cats run into, out of and between houses. Pick the house that is left with one.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::Trip;

pub const GAME: Minigame = minigame!("cats", "Which has ONE cat?", play).colour(MINT);

const HOUSE_Y: f32 = 440.0;
/// From the middle of a house of natural size, down to a cat in its door.
const DOOR: Vec2 = vec2(0.0, 140.0);
const COATS: [&str; 4] = [PAPER, SUN, "#ffa45c", "#b9b4d6"];

const MEOW: &Sound = &[
    Tone::saw(620.0, 130).to(930.0).swell(50).held().gain(0.16),
    Tone::saw(930.0, 300).to(560.0).after(120).wobble(9.0, 0.02).gain(0.2),
];
const CAT_FLAP: &Sound = &[Tone::triangle(260.0, 60).to(170.0).gain(0.5), Tone::noise(1500.0, 40)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let story = rules::generate(&mut round.rng, round.level);
    let (run_ms, gap_ms) = (round.level.between(1_000, 900), round.level.between(800, 520));

    stage.backdrop();
    for place in [(130, 140), (820, 80), (-420, 200), (1290, 210), (450, -520)] {
        stage.sprite("cloud").at(place);
    }
    let gap = 990.0 / story.counts.len() as f32;
    let size = gap / 320.0;
    let mut houses = Vec::new();
    for (index, place) in
        layout::row(story.counts.len(), (500.0, HOUSE_Y), gap).into_iter().enumerate()
    {
        let house = stage.sprite("house").at(place + Vec2::Y * 200.0 * (1.0 - size)).scaled(size);
        houses.push(house.style("color", COLOURS[index]).pickable(format!("house {}", index + 1)));
    }
    stagger(&houses, 60, |house| house.arrive((0, -900), 400)).await;
    let runs = story.trips.iter().zip(0..).map(async |(&trip, index)| {
        stage.sleep(index * gap_ms).await;
        run(stage, trip, &houses, size, run_ms).await;
    });
    join_all(runs).await;

    let choice = choose(round, 4_000, &houses).await;

    stage.sound(sounds::WHOOSH);
    for (&house, &count) in houses.iter().zip(&story.counts) {
        open(house, count);
    }
    stage.sleep(350).await;
    let outcome = choice.reveal(story.answer);
    if outcome.won() {
        stage.sound(MEOW);
        stage.burst("heart", houses[story.answer].position(), 6, 260.0);
    } else {
        stage.sound_pitched(MEOW, -9.0);
    }
    stage.layer().class(if outcome.won() { "won" } else { "missed" });
    stage.sleep(EXIT_MS).await;
    outcome
}

/// One cat's trip: out of a door or in from the side, along the lawn, and in or away.
async fn run(stage: &Stage, trip: Trip, houses: &[Node<'_>], size: f32, ms: u32) {
    let door = |house: usize| houses[house].position() + DOOR * size;
    let lane = stage.whim(760.0..900.0);
    let side = vec2(if stage.whim(0.0..1.0) < 0.5 { -90.0 } else { 1090.0 }, lane);
    let (start, end) = (trip.from.map_or(side, door), trip.to.map_or(side, door));

    let coat = COATS[stage.whim(0.0..3.99) as usize];
    let cat = stage.sprite("cat").class("running").style("color", coat).at(start).scaled(0.0);
    cat.mirrored(end.x < start.x).scale(1.25, ms / 5).detach();
    if let Some(house) = trip.from {
        houses[house].replay("bump");
    }
    stage.sound_pitched(MEOW, stage.whim(-2.0..6.0));
    cat.move_to((start.x, lane), ms / 5).ease(Ease::Linear).await;
    cat.move_to((end.x, lane), ms * 11 / 20).await;
    join(cat.move_to(end, ms / 4).ease(Ease::Linear), cat.scale(0.4, ms / 4).ease(Ease::In)).await;
    cat.remove();
    if let Some(house) = trip.to {
        houses[house].replay("bump");
        stage.sound(CAT_FLAP);
    }
}

/// Lifts the roof, and the cats inside look out.
fn open(house: Node, count: usize) {
    house.class("open");
    for (index, place) in layout::grid(count, 2, (0, 70), (120, -110)).into_iter().enumerate() {
        let cat = house.sprite("cat").at(place).style("color", COATS[index]);
        cat.pop_in(250).after(100).detach();
    }
    house.text("tag count", count).at((0, 275)).pop_in(250).after(200).detach();
}
