//! A game that panics at the second press, to test the crash screen. Tests serve it empty files.

use promenade::prelude::*;

pub const GAME: Minigame =
    Minigame::new("faulty", "Press twice!", |stage, round| Box::pin(play(stage, round)))
        .controls(Controls::Tap);

async fn play(_: &Stage, round: Round<'_>) -> Outcome {
    let played = round.play(60_000, async |input| {
        input.press().await;
        let place = input.press().await;
        panic!("pressed at {place} after {} ms", input.elapsed());
    });
    played.await.judge(|()| true)
}
