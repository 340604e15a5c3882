use crate::common::*;

/// Takes each picture of the first card in turn, and looks for it on the second.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let pictures = hand.see(".picture");
    let (first, second) = pictures.split_at(pictures.len() / 2);
    for &picture in first {
        hand.think(90 * second.len() as u32).await;
        if second.iter().any(|other| other.attr("class") == picture.attr("class")) {
            return hand.pick(picture).await;
        }
    }
}
