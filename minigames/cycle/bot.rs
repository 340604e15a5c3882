use super::rules::Ride;
use crate::common::*;

/// A smaller correction is not worth a move.
const LEAST_MOVE: f32 = 15.0;

/// Watches the bear tip, and puts the wheel back under him.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    hand.think(600).await;
    while hand.is_playing() {
        let ride = *hand.view::<Ride>();
        if (ride.steadying() - ride.wheel).abs() > LEAST_MOVE {
            hand.move_to((ride.steadying(), 500.0)).await;
        }
        hand.think(50).await;
    }
}
