use crate::common::*;

/// What a good player needs to read a sign and press.
const REACTION_MS: u32 = 350;

pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    hand.until(|| hand.spot(".word").is_some_and(|word| word.text() == "1")).await;
    hand.tap_in(REACTION_MS).await;
}
