//! A click against a timeout. Whichever loses the race is dropped, and leaves nothing behind.
//!
//! Run it with `cargo xtask example timeout`.

use promenade::prelude::*;

const LIMIT_MS: u32 = 3_000;

fn main() {
    promenade::launch(async |screen| {
        loop {
            attempt(&screen.square("timeout")).await;
        }
    });
}

async fn attempt(stage: &Stage) {
    let words = stage.text("words", "Catch it in time!").at((500, 150));
    let ball = stage.group("ball").at((500, 500)).pickable("ball");
    let fuse = stage.group("bar").at((500, 850)).style("--done", 1);
    let burning = fuse.style("width", "700px").animate("width", "0px", LIMIT_MS).ease(Ease::Linear);

    let input = stage.listen(Controls::Pick);
    let caught = stage.clock().timeout(LIMIT_MS, input.click(ball)).await;

    // Dropping a transition skips to its end.
    drop(burning);
    words.write(match caught {
        Some(((), left_ms)) => format!("Caught, {left_ms} ms to spare"),
        None => "Too slow!".to_owned(),
    });
    ball.retire().pop_out(300).await;
    input.click(stage.button("button", "Again").at((500, 500))).await;
}
