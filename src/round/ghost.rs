//! The pointer of a replay: a node with the class `ghost`, which has `data-down` while it presses and
//! `data-held` while a button is held.

use crate::Stage;
use crate::input::{Event, Input, Logged};
use crate::stage::Parent;

/// It sets out for a place this long before it is needed there, if it has that long.
const REACH_MS: u32 = 350;

/// Follows a log by its times, and resolves at the last event.
pub(super) async fn haunt(stage: &Stage, input: &Input, log: &[Logged]) {
    let ghost = stage.group("ghost").at((500, 900));
    for &Logged { ms, event } in log {
        stage.sleep(ms.saturating_sub(input.elapsed()).saturating_sub(REACH_MS)).await;
        let left = ms.saturating_sub(input.elapsed());
        if let Event::Pick(_, spot)
        | Event::Press(spot)
        | Event::Move(spot)
        | Event::Release(spot) = event
        {
            ghost.class("seen").move_to(spot.point(), left).detach();
        }
        stage.sleep(left).await;
        match event {
            Event::Pick(..) => ghost.replay("tap"),
            Event::Press(_) => ghost.replay("tap").attr("data-down", ""),
            Event::Down(button) => ghost.attr("data-held", button as u32),
            Event::Release(_) | Event::Cancel => ghost.unset("data-down"),
            Event::Up(_) => ghost.unset("data-held"),
            Event::Move(_) => ghost,
        };
    }
}
