//! Pausing: on request, or when the player leaves. The stage is covered, so a pause buys no look.

use crate::shell::Shell;
use futures::future::LocalBoxFuture;
use promenade::input::Signal;
use promenade::prelude::*;

const COUNT_MS: u32 = 400;
const INTERRUPTIONS: &[Signal] = &[Signal::Pause, Signal::Away];

/// Runs some rounds. Resolves with true when they end, or drops them and gives false on Quit.
pub async fn pausable(shell: &Shell, rounds: LocalBoxFuture<'_, ()>) -> bool {
    matches!(race(rounds, until_quit(&shell.screen)).await, Either::Left(()))
}

async fn until_quit(screen: &Screen) {
    loop {
        // A link opened in a background tab gives no signal.
        if !screen.is_hidden() {
            screen.signal(INTERRUPTIONS).await;
        }
        let _paused = screen.pause();
        loop {
            if !wants_to_resume(screen).await {
                return;
            }
            if let Either::Left(()) = race(count_in(screen), screen.signal(INTERRUPTIONS)).await {
                break;
            }
        }
    }
}

fn cover(screen: &Screen) -> Stage {
    let stage = screen.overlay("pause");
    stage.layer().class("rays").class("notice");
    stage
}

async fn wants_to_resume(screen: &Screen) -> bool {
    let stage = cover(screen);
    stage.markup(include_str!("pause.html")).part(".host").sprite("uno");
    stage.menu().action().await != "menu"
}

async fn count_in(screen: &Screen) {
    let stage = cover(screen);
    // Keeps presses from the game until it can be seen.
    let _input = stage.listen(Controls::Tap);
    for number in ["3", "2", "ONE"] {
        stage.layer().clear().markup(r#"<h2 class="shout count"></h2>"#).part("h2").write(number);
        stage.sleep(COUNT_MS).await;
    }
}
