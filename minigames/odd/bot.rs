use crate::common::*;

/// Looks along the rows for an alien whose features no other has.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let aliens = hand.see(".alien");
    let looks: Vec<String> = aliens.iter().map(|alien| alien.attr("class")).collect();
    hand.think(300 + 110 * aliens.len() as u32).await;
    let is_alone = |look| looks.iter().filter(|&other| other == look).count() == 1;
    if let Some(odd) = looks.iter().position(is_alone) {
        hand.pick(aliens[odd]).await;
    }
}
