use super::rules::Sky;
use crate::common::*;

/// Time enough to read the trails and to get there by keys.
const EARLIEST_TICK: u32 = 85;
const SLIP_TICKS: u32 = 4;

/// Reads the trails for the firework and the moment that catch most, even a little early or late.
pub async fn play(hand: &Hand<'_>) {
    hand.ready().await;
    let sky = hand.view::<Sky>();
    hand.think(30 * sky.flights.len() as u32).await;
    let (mut most, mut best) = (0, (Vec2::ZERO, 0));
    for tick in (EARLIEST_TICK..sky.period_ticks * 2 / 3).step_by(8) {
        for place in sky.flights.iter().map(|flight| flight.place(sky.phase(tick))) {
            let caught = |tick| sky.chain(place, tick).len();
            let worst = caught(tick - SLIP_TICKS).min(caught(tick)).min(caught(tick + SLIP_TICKS));
            if worst > most {
                (most, best) = (worst, (place, tick));
            }
        }
    }
    let (place, tick) = best;
    hand.move_to(place).await;
    let mut ms = ms_of(tick) + 8;
    if ms < hand.elapsed() {
        ms += ms_of(sky.period_ticks);
    }
    hand.tap_in(ms.saturating_sub(hand.elapsed())).await;
}
