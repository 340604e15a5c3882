use crate::common::*;

pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let balloons = hand.see(".balloon");
    hand.think(60 * balloons.len() as u32).await;
    if let Some(&one) = balloons.iter().find(|balloon| balloon.text().trim() == "1") {
        hand.pick(one).await;
    }
}
