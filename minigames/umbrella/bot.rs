use super::rules::Moment;
use crate::common::*;

/// How far ahead of the chick to hold the umbrella, for each millisecond that a move takes.
const LEAD_PER_MS: f32 = 0.3;
const MOST_LEAD: f32 = 140.0;

/// Keeps the dry patch a little ahead of the chick, on its way to the worm.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    hand.think(400).await;
    let mut lead = 50.0;
    while hand.is_playing() {
        let Moment { chick, worm, drift } = *hand.view::<Moment>();
        let start_ms = hand.elapsed();
        hand.move_to((worm.max(chick - lead).min(chick + lead) - drift, 500.0)).await;
        let took_ms = hand.elapsed().saturating_sub(start_ms);
        lead = (30.0 + took_ms as f32 * LEAD_PER_MS).min(MOST_LEAD);
    }
}
