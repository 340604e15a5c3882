//! Moves that several games make, and time counted in ticks.

use promenade::prelude::*;

const TICKS_A_SECOND: u32 = 60;

/// The whole ticks that pass in some milliseconds.
pub const fn ticks_in(ms: u32) -> u32 {
    ms * TICKS_A_SECOND / 1_000
}

/// The milliseconds that some ticks take.
pub const fn ms_of(ticks: u32) -> u32 {
    ticks * 1_000 / TICKS_A_SECOND
}

/// Draws a path from its start to its end, at one speed.
pub fn draw_along(path: Node<'_>, ms: u32) -> Transition<'_> {
    // Starting just beyond the path's length hides the dot of a round cap.
    path.style("stroke-dasharray", "1 2").style("stroke-dashoffset", 1.01);
    path.animate("stroke-dashoffset", 0, ms).ease(Ease::Linear)
}

/// Swings a child `down` from its parent's centre and back. If the parent moves meanwhile, the
/// child flies in an arc.
pub async fn swing(child: Node<'_>, down: f32, ms: u32) {
    child.move_to((0.0, down), ms / 2).ease(Ease::Out).await;
    child.move_to((0, 0), ms / 2).ease(Ease::In).await;
}
