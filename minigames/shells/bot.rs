use crate::common::*;

/// Sees which bucket comes down on Uno, and keeps its eye on that one.
pub async fn play(hand: &Hand<'_>) {
    hand.think(500).await;
    let Some(uno) = hand.spot(".uno") else { return };
    let buckets = hand.see(".bucket");
    let watched = buckets.iter().find(|bucket| bucket.position().x == uno.position().x);
    hand.ready().await;
    hand.think(100 * buckets.len() as u32).await;
    if let Some(&bucket) = watched {
        hand.pick(bucket).await;
    }
}
