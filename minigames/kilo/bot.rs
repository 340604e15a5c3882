use super::rules;
use crate::common::*;

/// Reads the labels, adds up in its head, and only then loads the scale.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let goods = hand.see(".grocery");
    let grams: Vec<i32> = goods.iter().filter_map(|item| item.text().trim().parse().ok()).collect();
    hand.think(90 * (goods.len() * goods.len()) as u32).await;
    let basket = rules::kilos(&grams).next().unwrap_or_default();
    for item in (0..goods.len()).filter(|&item| rules::holds(basket, item)) {
        hand.pick(goods[item]).await;
    }
}
