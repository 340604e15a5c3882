use crate::common::*;

/// Pairs the socks off by print and toe, whichever way they face.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let socks = hand.see(".sock");
    let look = |sock: &Seen| sock.attr("class").replace(" mirrored", "");
    let looks: Vec<String> = socks.iter().map(look).collect();
    hand.think(260 * socks.len() as u32).await;
    let is_alone = |look| looks.iter().filter(|&other| other == look).count() == 1;
    if let Some(lone) = looks.iter().position(is_alone) {
        hand.pick(socks[lone]).await;
    }
}
