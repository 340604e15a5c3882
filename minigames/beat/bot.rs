use crate::common::*;

/// On average a count has been showing for half a frame when it is noticed.
const LAG_MS: u32 = 8;

/// Takes the tempo from the first bar, and after that counts on from each "two".
pub async fn play(hand: &Hand<'_>) {
    let sung = || hand.see(".singing").len();
    hand.until(|| sung() == 1).await;
    let two_ms = hand.elapsed();
    hand.until(|| sung() == 3).await;
    let beat_ms = (hand.elapsed() - two_ms) / 2;
    hand.tap_in(beat_ms - LAG_MS).await;
    for _ in 1..hand.see(".mark").len() {
        hand.until(|| sung() == 0).await;
        hand.until(|| sung() == 1).await;
        hand.tap_in(3 * beat_ms - LAG_MS).await;
    }
}
