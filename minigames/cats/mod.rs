//! Cats run into, out of and between houses. Pick the house that is left with one.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::Trip;

pub const GAME: Minigame = minigame!("cats", "Which has ONE cat?", play).colour(MINT);

/// The houses stand in a horseshoe around a yard: a row at the back, and one on each side.
const BACK_ROW: Vec2 = vec2(500.0, 280.0);
const SIDES: [Vec2; 2] = [vec2(155.0, 745.0), vec2(845.0, 745.0)];
/// Where cats come from and go to, below the square.
const LANE_END: Vec2 = vec2(470.0, 1_060.0);
/// From the middle of a house, down to a cat in its door.
const DOOR: Vec2 = vec2(0.0, 140.0);
const COATS: [&str; 4] = [PAPER, SUN, "#ffa45c", "#b9b4d6"];

const MEOW: &Sound = &[
    Tone::saw(620.0, 130).to(930.0).swell(50).held().gain(0.16),
    Tone::saw(930.0, 300).to(560.0).after(120).wobble(9.0, 0.02).gain(0.2),
];
const CAT_FLAP: &Sound = &[Tone::triangle(260.0, 60).to(170.0).gain(0.5), Tone::noise(1500.0, 40)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let story = rules::generate(&mut round.rng, round.level);
    let (run_ms, gap_ms) = (round.level.between(1_200, 1_000), round.level.between(800, 520));

    stage.backdrop();
    for place in [(150, 60), (860, 20), (-480, 20), (1420, 60), (450, -420)] {
        stage.sprite("cloud").at(place);
    }
    let mut places = layout::row(story.counts.len() - SIDES.len(), BACK_ROW, 330.0);
    places.extend(SIDES);
    let mut houses = Vec::new();
    for (index, &place) in places.iter().enumerate() {
        let house = stage.sprite("house").at(place).style("color", COLOURS[index]);
        houses.push(house.pickable(format!("house {}", index + 1)));
    }
    stagger(&houses, 60, |house| house.arrive((0, -900), 400)).await;
    let runs = story.trips.iter().zip(0..).map(async |(&trip, index)| {
        stage.sleep(index * gap_ms).await;
        run(stage, trip, &houses, run_ms).await;
    });
    together(runs).await;

    // She comes only now, so that nobody counts her.
    stage.sprite("mother").at((500, 770)).pop_in(300).detach();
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
    stage.mood(outcome.won());
    stage.sleep(EXIT_MS).await;
    outcome
}

/// One cat's trip: out of a door or up the lane, across the yard, and in or away.
async fn run(stage: &Stage, trip: Trip, houses: &[Node<'_>], ms: u32) {
    let door = |house: usize| houses[house].position() + DOOR;
    let yard = vec2(stage.whim(420.0..580.0), stage.whim(600.0..800.0));
    let (start, end) = (trip.from.map_or(LANE_END, door), trip.to.map_or(LANE_END, door));

    let coat = COATS[stage.whim(0.0..3.99) as usize];
    let cat = stage.sprite("cat").class("running").style("color", coat).at(start).scaled(0.0);
    cat.mirrored(yard.x < start.x).scale(1.4, ms / 5).detach();
    if let Some(house) = trip.from {
        houses[house].replay("bump");
    }
    stage.sound_pitched(MEOW, stage.whim(-2.0..6.0));
    cat.move_by((0, 30), ms / 5).await;
    cat.move_to(yard, ms * 2 / 5).await;
    cat.mirrored(end.x < yard.x).scale(0.5, ms / 5).after(ms / 5).detach();
    cat.move_to(end, ms * 2 / 5).await;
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
    house.text("tag count", count).at((0, -120)).pop_in(250).after(200).detach();
}
