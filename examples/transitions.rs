//! Transitions in sequence, together, and staggered. Each step notes how long it took on the clock.
//!
//! Run it with `cargo xtask example transitions`.

use promenade::prelude::*;

const MOVE_MS: u32 = 400;
const GAP_MS: u32 = 100;

fn main() {
    promenade::launch(async |screen| {
        loop {
            show(&screen.square("transitions")).await;
        }
    });
}

async fn show(stage: &Stage) {
    let balls = [120, 300, 480].map(|y| stage.group("ball").at((150, y)));
    let mut began = stage.clock().now();
    let mut note = |name: &str, y: i32| {
        let now = stage.clock().now();
        stage.text("words", format!("{name}: {} ms", now - began)).at((500, y));
        began = now;
    };

    for ball in balls {
        ball.move_by((700, 0), MOVE_MS).await;
    }
    note("In sequence", 620);

    // A transition starts when it is made, so joining only waits for them all.
    join_all(balls.map(|ball| ball.move_by((-700, 0), MOVE_MS))).await;
    note("Together", 700);

    let turns = balls.iter().zip(0..);
    let slides = turns.map(|(ball, turn)| ball.move_by((350, 0), MOVE_MS).after(turn * GAP_MS));
    join_all(slides.map(|slide| slide.ease(Ease::Back))).await;
    note("Staggered", 780);

    let again = stage.button("button", "Again").at((500, 910));
    stage.listen(Controls::Menu).click(again).await;
}
