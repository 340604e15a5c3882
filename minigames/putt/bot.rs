use super::rules::Course;
use crate::common::*;

const PULLS: [f32; 2] = [300.0, 385.0];

/// Aims down the middle of the widest fan of shots that drop, and waits for a gap in the mill.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let course = hand.view::<Course>();
    hand.think(500 + 150 * course.blocks.len() as u32).await;
    let (mut widest, mut best) = (0.0, Vec2::Y);
    for length in PULLS {
        let mut fan = 0.0;
        for half_degrees in 0..360 {
            let pull = |back: f32| math::heading((half_degrees as f32 - back) / 2.0) * length;
            fan = if course.roll(pull(0.0), None).merit.is_some() { fan + 1.0 } else { 0.0 };
            if fan * length > widest {
                (widest, best) = (fan * length, pull((fan - 1.0) / 2.0));
            }
        }
    }
    hand.move_to((500, 450)).await;
    hand.press_in(0).await;
    hand.pull(best).await;

    let now_ms = hand.elapsed();
    let is_open = |wait_ms: u32| {
        [-2.0, 0.0, 2.0].into_iter().all(|off| {
            let pull = math::heading(off).rotate(best);
            [wait_ms - 150, wait_ms, wait_ms + 150]
                .into_iter()
                .all(|ms| course.roll(pull, Some(ticks_in(now_ms + ms))).merit.is_some())
        })
    };
    hand.release_in((200..2_200).step_by(50).find(|&ms| is_open(ms)).unwrap_or(200)).await;
}
