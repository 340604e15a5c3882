//! The library's side of `cargo xtask bench library`: a crowd of nodes, each awaiting its own moves.
//!
//! The address gives `nodes`, `moves` and `ms`. Space starts them. `rivals.js` moves the same nodes.

use promenade::prelude::*;

const IN_A_ROW: u32 = 40;
const GAP: f32 = 20.0;
/// As in `rivals.js`.
const REACH: f32 = 100.0;

fn main() {
    promenade::launch(async |screen| {
        let [nodes, moves, ms] = ["nodes", "moves", "ms"].map(|name| {
            let given = screen.query().into_iter().find(|(given, _)| given == name);
            given.and_then(|(_, value)| value.parse::<u32>().ok()).expect("a number in the address")
        });
        let stage = screen.square("crowd");
        let dots: Vec<Node> = (0..nodes).map(|index| dot(&stage, index)).collect();
        screen.mark("crowd", "ready");
        stage.listen(Controls::Tap).press().await;
        join_all(dots.into_iter().map(async |dot| {
            for step in 0..moves {
                dot.move_to((if step % 2 == 0 { REACH } else { 0.0 }, 0.0), ms).await;
            }
        }))
        .await;
        screen.mark("crowd", "done");
        pending().await
    });
}

/// Placed by `left` and `top`, so that every mover has `translate` and `transform` to itself.
fn dot(stage: &Stage, index: u32) -> Node<'_> {
    let place = |steps: u32| (GAP * (steps + 1) as f32, "px");
    let dot = stage.group("dot").at((0, 0));
    dot.style("left", place(index % IN_A_ROW)).style("top", place(index / IN_A_ROW))
}
