//! Uno hides under a bucket, and a crab shuffles them. Pick the one that he is under.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;

pub const GAME: Minigame = minigame!("shells", "Follow the one!", play).colour(SUN);

const CRAB: Vec2 = vec2(500.0, 290.0);
const ROW: Vec2 = vec2(500.0, 730.0);
/// What a bucket of natural size needs of the row, and how high it lifts.
const SLOT: f32 = 290.0;
const LIFT: f32 = 290.0;
/// How far a moving bucket swings to the front or the back.
const SWING: f32 = 135.0;

const SCRAPE: &Sound = &[Tone::noise(900.0, 220).to(2200.0).swell(90).gain(0.3)];
const CACKLE: &Sound = &[Tone::square(520.0, 620).to(300.0).wobble(9.0, 0.25).gain(0.2)];
const CLONK: &Sound = &[Tone::triangle(330.0, 200).to(220.0).gain(0.6), Tone::noise(1200.0, 50)];

/// A bucket slides as a whole, while its picture swings or lifts.
#[derive(Clone, Copy)]
struct Bucket<'s> {
    node: Node<'s>,
    picture: Node<'s>,
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let shuffle = rules::generate(&mut round.rng, round.level);
    let swap_ms = round.level.between(640, 400);

    stage.backdrop();
    let crab = stage.sprite("crab").at(CRAB);
    crab.arrive((1_100, 0), 500).detach();
    let gap = 980.0 / shuffle.buckets as f32;
    let size = gap / SLOT;
    let places = layout::row(shuffle.buckets, ROW, gap);
    let put = |sprite, place: usize| {
        stage.sprite(sprite).at(places[place] + Vec2::Y * 25.0 * size).scaled(1.05 * size)
    };
    let uno = put("uno", shuffle.start).class("cheer");
    let bucket = |&place| {
        let node = stage.sprite("bucket").at(place).scaled(size).style("z-index", 2);
        Bucket { node, picture: node.part("svg").at((0.0, -LIFT)) }
    };
    let mut buckets: Vec<Bucket> = places.iter().map(bucket).collect();
    stage.sound(sounds::BOING);
    uno.arrive((0, 500), 350).await;
    stage.sleep(550).await;
    together(buckets.iter().map(|bucket| bucket.picture.move_to((0, 0), 220).ease(Ease::In))).await;
    uno.remove();
    stage.sound(sounds::THUD);
    stage.sleep(250).await;

    crab.class("shuffling");
    for (step, pitch) in shuffle.steps.iter().zip(0..) {
        stage.sound_pitched(SCRAPE, pitch as f32);
        let mut slides = Vec::new();
        for &[first, second] in step {
            slides.push(buckets[first].slide(places[second], SWING, swap_ms));
            slides.push(buckets[second].slide(places[first], -SWING, swap_ms));
            buckets.swap(first, second);
        }
        crab.move_to((places[step[0][0]].x.clamp(350.0, 650.0), CRAB.y), swap_ms).detach();
        together(slides).await;
    }
    crab.toggle("shuffling", false).move_to(CRAB, 300).detach();

    // Numbered only now, so that a label cannot be followed instead of the bucket.
    let mut nodes = Vec::new();
    for bucket in &buckets {
        nodes.push(bucket.node.pickable(format!("bucket {}", nodes.len() + 1)));
    }
    let choice = choose(round, 3_500, &nodes).await;

    let (uno, right) = (put("uno", shuffle.answer), buckets[shuffle.answer]);
    if let Some(wrong) = choice.picked.filter(|&picked| picked != shuffle.answer) {
        put("fishbone", wrong);
        buckets[wrong].lift().await;
    }
    right.lift().await;
    let outcome = choice.reveal(shuffle.answer);
    if outcome.won() {
        uno.class("cheer").style("z-index", 4).scale(1.5, 300).ease(Ease::Back).detach();
        right.land_on(CRAB - Vec2::Y * 90.0).await;
        crab.class("dazed");
        stage.burst("star", CRAB, 6, 300.0);
        stage.sleep(EXIT_MS - 300).await;
    } else {
        uno.class("slump");
        crab.class("gloating").class("hop");
        stage.sound(CACKLE);
        stage.sleep(EXIT_MS).await;
    }
    outcome
}

impl Bucket<'_> {
    async fn slide(self, to: Vec2, down: f32, ms: u32) {
        self.node.style("z-index", if down > 0.0 { 3 } else { 1 });
        let travel = self.node.move_to(to, ms);
        swing(self.picture, down, ms).await;
        travel.await;
        self.node.style("z-index", 2);
    }

    async fn lift(self) {
        self.node.stage().sound(sounds::POP);
        self.picture.move_to((0.0, -LIFT), 220).ease(Ease::Back).await;
    }

    async fn land_on(self, head: Vec2) {
        self.node.rotate(372.0, 380).detach();
        self.node.scale(1.0, 380).detach();
        join(self.node.move_to(head, 380), self.picture.move_to((0, 0), 380).ease(Ease::In)).await;
        self.node.stage().sound(CLONK);
    }
}
