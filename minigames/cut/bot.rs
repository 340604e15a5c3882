use super::rules::{Cake, Cut};
use crate::common::*;

/// Halves the cake at its waist, where a slip of the knife costs least.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let cake = hand.view::<Cake>();
    hand.think(900).await;
    let cost = |cut: &Cut| {
        let slipped = Cut { through: cut.through + cut.normal * 20.0, ..*cut };
        ((cake.share(*cut) - cake.share(slipped)) * 100.0) as i32
    };
    let cuts = (0..18).map(|step| cake.fair_cut(math::heading(step as f32 * 10.0)));
    let Some(cut) = cuts.min_by_key(cost) else { return };
    let [from, to] = cut.ends(400.0);
    hand.move_to(from).await;
    hand.press_in(0).await;
    hand.move_to(to).await;
    hand.release_in(100).await;
}
