use super::glass::Picture;
use crate::common::*;

/// The share of the pour that is watched before the rest is timed.
const WATCHED: f32 = 0.8;

/// Sees how fast the glass below the line fills, and lets go when it should be full.
pub async fn play(hand: &Hand<'_>) {
    hand.press_in(500).await;
    let start_ms = hand.elapsed();
    let share = || {
        let picture = hand.view::<Picture>();
        let area_below = |depth: f32| -> f32 {
            let slices = picture.widths.iter().zip(0..);
            slices.map(|(width, slice)| width * (depth - slice as f32).clamp(0.0, 1.0)).sum()
        };
        area_below(picture.depth) / area_below(picture.line)
    };
    hand.until(|| share() > WATCHED).await;
    let so_far_ms = hand.elapsed().saturating_sub(start_ms) as f32;
    hand.release_in((so_far_ms / share() - so_far_ms) as u32).await;
}
