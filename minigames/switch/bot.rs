use crate::common::*;

/// Follows the cable down from the big 1, a bend at a time.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let cables = hand.view::<Vec<Vec<Vec2>>>();
    let one = hand.see(".marquee")[0].position();
    let is_plugged_in = |cable: &&Vec<Vec2>| cable.last().is_some_and(|end| end.x == one.x);
    let Some(cable) = cables.iter().find(is_plugged_in) else { return };
    hand.think(70 * (cable.len() * cables.len()) as u32).await;
    if let Some(lever) = hand.see(".lever").iter().find(|lever| lever.position().x == cable[0].x) {
        hand.pick(*lever).await;
    }
}
