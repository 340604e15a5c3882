//! Groceries of which exactly one selection weighs a kilo.

use crate::common::*;

pub const KILO: i32 = 1_000;
const LIGHTEST: i32 = 100;
const HEAVIEST: i32 = 800;
/// From this level, weights go in fifties and not in hundreds.
const FIFTIES_FROM: Level = Level(35);

/// Some of the groceries, a bit for each.
pub type Basket = u32;

pub fn holds(basket: Basket, item: usize) -> bool {
    basket & (1 << item) != 0
}

pub fn weigh(grams: &[i32], basket: Basket) -> i32 {
    (0..grams.len()).filter(|&item| holds(basket, item)).map(|item| grams[item]).sum()
}

/// Every selection that weighs a kilo.
pub fn kilos(grams: &[i32]) -> impl Iterator<Item = Basket> {
    (0..1 << grams.len()).filter(|&basket| weigh(grams, basket) == KILO)
}

/// The weights, all different, and the selection that makes a kilo.
pub fn generate(rng: &mut Rng, level: Level) -> (Vec<i32>, Basket) {
    let step = if level < FIFTIES_FROM { 100 } else { 50 };
    let (count, needed) = (level.between(5, 6), level.between(2, 3));
    let any_weight = |rng: &mut Rng| step * rng.int(LIGHTEST / step..HEAVIEST / step + 1);
    loop {
        let mut grams: Vec<i32> = (1..needed).map(|_| any_weight(rng)).collect();
        let rest = KILO - grams.iter().sum::<i32>();
        grams.push(rest);
        grams.extend((needed..count).map(|_| any_weight(rng)));
        let is_repeated = |item: usize| grams[..item].contains(&grams[item]);
        if !(LIGHTEST..=HEAVIEST).contains(&rest) || (0..count).any(is_repeated) {
            continue;
        }
        rng.shuffle(&mut grams);
        let answers: Vec<Basket> = kilos(&grams).take(2).collect();
        if let [answer] = answers[..] {
            return (grams, answer);
        }
    }
}

#[test]
fn exactly_one_selection_makes_a_kilo() {
    fn ways(grams: &[i32], left: i32) -> u32 {
        match grams {
            [] => u32::from(left == 0),
            [first, rest @ ..] => ways(rest, left) + ways(rest, left - first),
        }
    }
    sweep(|rng, level| {
        let (grams, answer) = generate(rng, level);
        ways(&grams, KILO) == 1 && weigh(&grams, answer) == KILO && answer.count_ones() > 1
    });
}
