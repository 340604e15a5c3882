//! Chained scenes: each is an async function, and hands its result to the next.
//!
//! Run it with `cargo xtask example scenes`.

use promenade::prelude::*;

fn main() {
    promenade::launch(async |screen| {
        loop {
            let balls = menu(screen).await;
            let ms = game(screen, balls).await;
            results(screen, balls, ms).await;
        }
    });
}

/// Resolves with the number of balls chosen. Its stage, and so all that it shows, goes as it returns.
async fn menu(screen: &Screen) -> i32 {
    const CHOICES: [i32; 2] = [2, 4];
    let stage = screen.square("menu");
    stage.text("words", "How many balls?").at((500, 300));
    let buttons = CHOICES.map(|balls| stage.button("button", balls).at((balls * 150 + 50, 550)));
    CHOICES[stage.listen(Controls::Menu).pick(&buttons).await]
}

/// Resolves with the milliseconds taken to pop every ball.
async fn game(screen: &Screen, balls: i32) -> u32 {
    let stage = screen.square("game");
    stage.text("words", "Pop them!").at((500, 100));
    let input = stage.listen(Controls::Pick);
    for _ in 0..balls {
        let place = (stage.whim(150.0..850.0), stage.whim(300.0..850.0));
        let ball = stage.group("ball").at(place).pickable("ball");
        ball.pop_in(200).detach();
        input.click(ball).await;
        ball.retire().pop_out(200).detach();
    }
    input.elapsed()
}

async fn results(screen: &Screen, balls: i32, ms: u32) {
    let stage = screen.square("results");
    stage.text("words", format!("{balls} balls in {ms} ms")).at((500, 300)).pop_in(400).await;
    let again = stage.button("button", "Again").at((500, 550));
    stage.listen(Controls::Menu).click(again).await;
}
