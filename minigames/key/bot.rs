use super::rules::Teeth;
use crate::common::*;

/// Holds each key up to the gap under the pins in turn.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let (gap, keys) = &*hand.view::<(Teeth, Vec<Teeth>)>();
    for (teeth, key) in keys.iter().zip(hand.see(".latchkey")) {
        hand.think(90 * teeth.len() as u32).await;
        if teeth == gap {
            return hand.pick(key).await;
        }
    }
}
