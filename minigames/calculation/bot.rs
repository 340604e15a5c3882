use super::rules::{self, Wheel};
use crate::common::*;

/// Reads the wheels, and tries sums until one makes 1.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let keys: Vec<Vec<Seen>> =
        hand.see(".wheel").into_iter().map(|wheel| wheel.see("[data-pick]")).collect();
    let read = |keys: &Vec<Seen>| keys.iter().filter_map(|key| key.text().pop()).collect();
    let wheels: Vec<Wheel> = keys.iter().map(read).collect();
    hand.think(1_200 + 20 * wheels.iter().map(Vec::len).product::<usize>() as u32).await;
    let Some(answer) = rules::solutions(&wheels).pop() else { return };
    for (keys, term) in keys.iter().zip(answer) {
        if let Some(&key) = keys.iter().find(|key| key.text().contains(term)) {
            hand.pick(key).await;
        }
    }
}
