use super::FAR;
use super::rules::{TOUCH, TRACKS, track_x};
use crate::common::*;

const REACTION_MS: u32 = 120;

/// Steps to the closest free track of the nearest row, whenever a ball is coming at the pin.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let mut here = FAR.x;
    while hand.is_playing() {
        let balls = hand.see(".rolling").last().map(|row| row.see(".bowl")).unwrap_or_default();
        let is_free = |x: &f32| balls.iter().all(|ball| (ball.position().x - x).abs() > TOUCH);
        let free = (0..TRACKS).map(|track| FAR.x + track_x(track)).filter(is_free);
        match free.min_by_key(|x| (x - here).abs() as u32) {
            Some(x) if x != here => {
                here = x;
                hand.think(REACTION_MS).await;
                hand.move_to((x, 500.0)).await;
            }
            _ => hand.think(32).await,
        }
    }
}
