//! An octopus shows two round cards of sunken things. Pick the one thing that is on both.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame = minigame!("match", "One match!", play).colour(SKY);

const CARDS: [Vec2; 2] = [vec2(292.0, 292.0), vec2(708.0, 708.0)];
const OCTOPUS: Vec2 = vec2(800.0, 210.0);
const CHEST: Vec2 = vec2(190.0, 860.0);
/// With more pictures than this, one goes in the middle of the card.
const MOST_IN_A_RING: usize = 5;

const BUBBLES: &Sound = &[
    Tone::sine(300.0, 80).to(700.0),
    Tone::sine(380.0, 80).to(900.0).after(110),
    Tone::sine(460.0, 80).to(1200.0).after(200),
];
const TREASURE: &Sound = &[
    Tone::triangle(1568.0, 160),
    Tone::triangle(2093.0, 160).after(70),
    Tone::triangle(2637.0, 380).after(140),
];
const SQUIRT: &Sound =
    &[Tone::noise(1800.0, 380).to(200.0).gain(0.6), Tone::sine(200.0, 300).to(60.0)];

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let cards = rules::generate(&mut round.rng, round.level);
    let limit_ms = round.level.between(5_000, 7_000);
    let (most_turn, size_spread) =
        (round.level.between(8.0, 180.0), round.level.between(0.0, 0.18));
    let usual_size = round.level.between(1.4, 1.06);

    stage.backdrop();
    let octopus = stage.sprite("octopus").class("sway").at(OCTOPUS);
    let chest = stage.sprite("chest").at(CHEST);
    let plates = CARDS.map(|centre| stage.sprite("plate").at(centre));
    let each = cards.pictures.len() / 2;
    let places = CARDS.map(|centre| arrange(each, centre, round.rng.float(0.0..360.0))).concat();
    let mut pictures = Vec::new();
    for (&name, place) in cards.pictures.iter().zip(places) {
        let size = usual_size + size_spread * round.rng.float(-1.0..1.0);
        let picture = stage.sprite(name).class("picture").at(place).pickable(name);
        picture.sized(Vec2::splat(150.0 * size)).turned(round.rng.float(-most_turn..most_turn));
        pictures.push(picture);
    }
    stage.sound(BUBBLES);
    let surfacing = stagger(&pictures, 25, |picture| picture.pop_in(380));
    join(stagger(&plates, 100, |plate| plate.pop_in(300)), surfacing).await;

    let choice = choose(round, limit_ms, &pictures).await;

    // Either twin is right.
    let [first, second] = cards.twins;
    let answer = if choice.picked == Some(second) { second } else { first };
    let outcome = choice.reveal(answer);
    let twins = cards.twins.map(|index| pictures[index].class("answer"));
    stage.mood(outcome.won());
    if outcome.won() {
        stow(twins, chest).await;
    } else {
        stage.ring(twins[1].position());
        stage.sound(SQUIRT);
        stage.burst("ink", OCTOPUS, 9, 240.0);
        octopus.move_by((500, -900), 600).ease(Ease::Windup).after(450).detach();
        stage.sleep(EXIT_MS + 200).await;
    }
    outcome
}

fn arrange(count: usize, centre: Vec2, first_degrees: f32) -> Vec<Vec2> {
    if count <= MOST_IN_A_RING {
        return layout::ring(count, centre, 162.0, first_degrees);
    }
    let mut places = layout::ring(count - 1, centre, 184.0, first_degrees);
    places.push(centre);
    places
}

/// The twins meet between the cards, and dive into the chest together.
async fn stow(twins: [Node<'_>; 2], chest: Node<'_>) {
    let stage = chest.stage();
    for (twin, x) in twins.into_iter().zip([410, 590]) {
        twin.move_to((x, 500), 300).ease(Ease::Back).detach();
        twin.rotate(0.0, 300).detach();
        twin.scale(1.4, 300).detach();
    }
    stage.sleep(480).await;
    let dive = |twin| {
        Node::move_to(twin, CHEST, 300).ease(Ease::In).detach();
        twin.pop_out(320)
    };
    together(twins.map(dive)).await;
    stage.sound(TREASURE);
    stage.burst("star", chest.replay("bump").position(), 8, 260.0);
    stage.sleep(450).await;
}
