use super::rules::Bed;
use crate::common::*;

/// Imagines each pipe turned, until the water would get through.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let (bed, tiles) = (hand.view::<Bed>(), hand.see(".plot"));
    hand.think(150 * tiles.len() as u32).await;
    if let Some(tile) = (0..tiles.len()).find(|&tile| bed.mending_turns(tile).is_some()) {
        hand.pick(tiles[tile]).await;
    }
}
