//! Put groceries on and off a scale until they balance the kilo. Any more, and it is a catapult.

#[cfg(feature = "bots")]
mod bot;
mod rules;

use crate::common::*;
use rules::{Basket, KILO};

pub const GAME: Minigame = minigame!("kilo", "Weigh one kilo!", play).colour(MINT);

/// From the lightest to the heaviest.
const GOODS: [&str; 6] = ["lemon", "aubergine", "cheese", "loaf", "salmon", "melon"];
const PIVOT: Vec2 = vec2(500.0, 585.0);
const ARM: f32 = 262.0;
/// The beam's slope with nothing on it, or far too much.
const MOST_TILT: f32 = 11.0;
/// From the end of the beam up to the middle of its pan.
const PAN: Vec2 = vec2(0.0, -45.0);
const SWING_MS: u32 = 380;

const PLONK: &Sound = &[Tone::sine(220.0, 130).to(130.0).gain(0.6), Tone::triangle(880.0, 160)];
const TILL: &Sound = &[Tone::noise(3000.0, 70), Tone::sine(2093.0, 600).after(90)];
const LAUNCH: &Sound = &[Tone::sine(350.0, 800).to(2200.0).wobble(9.0, 0.03).held().gain(0.2)];

struct Stall<'s> {
    beam: Node<'s>,
    pans: [Node<'s>; 2],
    dial: Node<'s>,
    goods: Vec<Node<'s>>,
    shelf: Vec<Vec2>,
}

async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
    let (grams, answer) = rules::generate(&mut round.rng, round.level);

    stage.backdrop();
    let stall = Stall::new(stage, &grams);
    let strongman = stall.pans[0].sprite("strongman").at((0, -165));
    stall.show(0, 0);
    stage.sound(sounds::WHOOSH);
    let stocked = stagger(&stall.goods, 60, |item| item.pop_in(300));
    join(strongman.arrive((0, -900), 600).ease(Ease::Bounce), stocked).await;

    let (mut basket, mut total) = (0, 0);
    let ms = round.level.between(7_000, 12_000);
    let weighing = round.play(ms, async |input| {
        let mut picks = input.picks(&stall.goods);
        while total < KILO {
            basket ^= 1 << picks.next().await;
            total = rules::weigh(&grams, basket);
            stage.sound_pitched(PLONK, total as f32 / 100.0);
            stall.show(basket, total);
        }
    });
    let played = weighing.await;

    for item in &stall.goods {
        item.retire();
    }
    stage.sleep(SWING_MS / 2).await;
    let played = if total > KILO { played.saying("Too heavy!") } else { played };
    let outcome = played.judge(|()| total == KILO);
    stage.mood(outcome.won());
    if outcome.won() {
        stage.sound(TILL);
        stage.confetti(PIVOT);
    } else {
        if total > KILO {
            stage.sound(LAUNCH);
            stage.shake();
            strongman.move_by((350, -1500), 1_100).ease(Ease::Linear).detach();
            strongman.rotate(600.0, 1_100).ease(Ease::Linear).detach();
        }
        for item in (0..grams.len()).filter(|&item| rules::holds(answer, item)) {
            stage.ring(stall.goods[item].position());
        }
    }
    stage.sleep(EXIT_MS).await;
    outcome
}

impl<'s> Stall<'s> {
    fn new(stage: &'s Stage, grams: &[i32]) -> Self {
        let pans = [-ARM, ARM].map(|x| stage.sprite("pan").at(PIVOT + PAN + Vec2::X * x));
        let beam = stage.sprite("beam").at(PIVOT);
        let dial = stage.sprite("stand").at(PIVOT + Vec2::Y * 80.0).group("tag dial").at((0, 36));
        let shelf = layout::row(grams.len(), (500, 892), 980.0 / grams.len() as f32);
        let mut goods = Vec::new();
        for (&weight, &place) in grams.iter().zip(&shelf) {
            let rank = grams.iter().filter(|&&other| other < weight).count();
            let kind = GOODS[rank * (GOODS.len() - 1) / (grams.len() - 1)];
            let item = stage.group("grocery").at(place).pickable(format!("{kind}, {weight} grams"));
            item.sprite(kind).at((0, -26));
            item.text("tag", weight).at((0, 54));
            goods.push(item);
        }
        Self { beam, pans, dial, goods, shelf }
    }

    /// Swings the scale to a load, and sends each grocery to the pan or the shelf.
    fn show(&self, basket: Basket, total: i32) {
        let lean = if total > KILO { 1.0 } else { (total - KILO) as f32 / KILO as f32 };
        let arm = math::heading(lean * MOST_TILT) * ARM;
        self.beam.rotate(lean * MOST_TILT, SWING_MS).ease(Ease::Back).detach();
        for (pan, end) in self.pans.iter().zip([-arm, arm]) {
            pan.move_to(PIVOT + PAN + end, SWING_MS).ease(Ease::Back).detach();
        }
        self.dial.write(format!("{total} g"));

        let count = basket.count_ones() as usize;
        let height = 40.0 + 88.0 * count.div_ceil(3) as f32;
        let heap = self.pans[1].position() - Vec2::Y * height;
        let mut spots = layout::grid(count, 3, heap, (152, -176)).into_iter();
        for (index, item) in self.goods.iter().enumerate() {
            let spot = if rules::holds(basket, index) { spots.next() } else { None };
            item.move_to(spot.unwrap_or(self.shelf[index]), SWING_MS).ease(Ease::Out).detach();
        }
    }
}
