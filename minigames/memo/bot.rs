use crate::common::*;

/// Notes where the 1s are while the cards are face up.
pub async fn play(hand: &Hand<'_>) {
    hand.think(1_000).await;
    let mut ones = hand.see(".playing-card.up");
    ones.retain(|card| card.text().trim() == "1");
    hand.ready().await;
    for one in ones {
        hand.think(180).await;
        hand.pick(one).await;
    }
}
