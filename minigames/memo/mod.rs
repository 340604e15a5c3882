//! A conjuror's cards show their numbers and turn over. Pick every 1.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Deal, Tally};

pub const GAME: Minigame = minigame!("memo", "Find the 1s!", play).colour(TOMATO);

const HAT: Vec2 = vec2(500.0, 900.0);
const MIDDLE: Vec2 = vec2(500.0, 365.0);
/// The room that the cards share.
const SPREAD: Vec2 = vec2(960.0, 700.0);
/// A card of natural size, and that with its margin.
const CARD: Vec2 = vec2(170.0, 210.0);
const SLOT: Vec2 = vec2(190.0, 232.0);
const HALF_FLIP_MS: u32 = 70;

const FLICK: &Sound = &[Tone::noise(2600.0, 50).to(5000.0).gain(0.3)];
const RIFFLE: &Sound = &[Tone::noise(2200.0, 420).to(4200.0).wobble(28.0, 0.7).swell(60)];
const TA_DA: &Sound = &[
    Tone::saw(523.0, 110).held().gain(0.16),
    Tone::saw(784.0, 520).after(130).wobble(7.0, 0.012).gain(0.22),
];
const SLIDE_WHISTLE: &Sound = &[Tone::sine(1300.0, 520).to(260.0).held().gain(0.2)];

#[derive(Clone, Copy)]
struct Card<'s> {
    node: Node<'s>,
    face: Node<'s>,
    number: i32,
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let deal = rules::generate(&mut round.rng, round.level);
    let (look_ms, limit_ms) =
        (round.level.between(1_600, 1_300), round.level.between(4_500, 7_000));

    stage.backdrop();
    stage.sprite("conjuror").at(HAT);
    let counter =
        stage.text("tag counter", format!("0 / {}", deal.ones)).at((790, 870)).turned(5.0);
    let cards = lay_out(stage, &deal);
    let nodes: Vec<Node> = cards.iter().map(|card| card.node).collect();
    stage.sound(RIFFLE);
    let dealt = stagger(&nodes, 22, |node| node.arrive(HAT - node.position(), 380));
    join(dealt, stagger(&nodes, 22, |node| node.pop_in(300))).await;
    stage.sleep(look_ms).await;
    stage.sound(RIFFLE);
    together(cards.iter().map(|card| card.turn(false))).await;

    let mut tally = Tally { ones: deal.ones, found: 0, slips: 0 };
    let mut turning = None;
    let body = async |input: &Input| {
        // Picks made while a card is turning wait here for their turn.
        let mut picks = input.picks(&nodes);
        while !tally.is_over() {
            let card = cards[picks.next().await];
            count(card, &mut tally);
            input.score(tally.points());
            counter.write(format!("{} / {}", tally.found, tally.ones));
            turning = Some(card);
            card.turn(true).await;
            turning = None;
        }
    };
    let played = round.play(limit_ms, body).await;

    // A card that has been counted must be seen, though the fuse caught it edge on.
    if let Some(card) = turning {
        card.turn(true).await;
    }
    let outcome = if tally.is_won() {
        let points = tally.points() + tally.bonus(played.speed());
        if tally.slips == 0 { played.saying("Clean sweep!") } else { played }.submit(true, points)
    } else {
        played.miss()
    };
    stage.react(outcome.won(), TA_DA, SLIDE_WHISTLE);
    if outcome.won() {
        stage.confetti(HAT - Vec2::Y * 120.0);
        stage.sleep(550).await;
    } else {
        let ones = cards.iter().filter(|card| card.number == 1);
        together(ones.map(|card| card.turn(true))).await;
        stage.sleep(800).await;
    }
    stage.sound(sounds::WHOOSH);
    together(nodes.iter().map(|&node| scatter(node))).await;
    outcome
}

fn lay_out<'s>(stage: &'s Stage, deal: &Deal) -> Vec<Card<'s>> {
    let rows = deal.numbers.len() / deal.columns;
    let room = SPREAD / vec2(deal.columns as f32, rows as f32);
    let size = (room / SLOT).min_element();
    let places = layout::grid(deal.numbers.len(), deal.columns, MIDDLE, room);
    let card = |(&number, place)| {
        let node = stage.sprite("playing-card").at(place).sized(CARD * size).pickable("card");
        node.style("font-size", (150.0 * size, "px")).turned(stage.whim(-3.0..3.0));
        let card = Card { node, face: node.group("number"), number };
        card.show(true);
        card
    };
    deal.numbers.iter().zip(places).map(card).collect()
}

/// Counts a picked card for the player or against.
fn count(card: Card, tally: &mut Tally) {
    let (stage, place) = (card.node.retire().stage(), card.node.position());
    stage.sound(FLICK);
    if card.number == 1 {
        stage.sound_pitched(sounds::DING, 2.0 * tally.found as f32);
        stage.burst("star", place, 5, 190.0);
        card.node.class("found");
        tally.found += 1;
    } else {
        stage.sound(sounds::BUZZ);
        stage.float(format!("−{}", rules::SLIP_PENALTY), place);
        stage.shake();
        card.node.class("slip");
        tally.slips += 1;
    }
}

async fn scatter(node: Node<'_>) {
    let stage = node.stage();
    let way = (node.position() - MIDDLE).normalize_or(Vec2::NEG_Y);
    let flight = node.move_by(way * 1_900.0, 520).ease(Ease::In);
    join(flight, node.rotate(stage.whim(-400.0..400.0), 520).ease(Ease::In)).await;
}

impl Card<'_> {
    async fn turn(self, up: bool) {
        self.node.animate("scale", "0 1.1", HALF_FLIP_MS).await;
        self.show(up);
        self.node.animate("scale", "1 1", HALF_FLIP_MS).await;
    }

    /// A card that is face down keeps its number out of the document too.
    fn show(self, up: bool) {
        self.node.toggle("up", up).toggle("ace", up && self.number == 1);
        if up {
            self.face.write(self.number);
            self.node.label(self.number);
        } else {
            self.face.clear();
            self.node.label("face-down card");
        }
    }
}
