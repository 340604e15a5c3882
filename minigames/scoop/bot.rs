use super::rules::Cone;
use crate::common::*;

/// A tap is planned at least this far ahead.
const PLAN_TICKS: u32 = 8;

/// Lets go as the bird next crosses the place where the top of the cone will be.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    hand.think(200).await;
    while hand.is_playing() {
        let (cone, now_ms) = (*hand.view::<Cone>(), hand.elapsed());
        let crosses = |&tick: &u32| cone.error(tick as f32) * cone.error(tick as f32 + 1.0) <= 0.0;
        let Some(tick) = (ticks_in(now_ms) + PLAN_TICKS..1_000).find(crosses) else { return };
        hand.tap_in(ms_of(tick) - now_ms).await;
        hand.until(|| hand.view::<Cone>().stacked > cone.stacked).await;
    }
}
