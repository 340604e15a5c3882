use super::rules::Board;
use crate::common::*;

/// Imagines a disc in each open column, from the left.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let board = hand.view::<Board>();
    let open = (0..board.columns).filter(|&column| board.landing(column).is_some());
    for (column, chute) in open.zip(hand.see(".chute")) {
        hand.think(200 + 10 * (board.mine | board.theirs).count_ones()).await;
        if board.win(column).is_some() {
            return hand.pick(chute).await;
        }
    }
}
