//! Pausing: on request, or when the player leaves. The stage is covered, so a pause buys no look.

use crate::shell::Shell;
use futures::future::LocalBoxFuture;
use promenade::input::Signal;
use promenade::prelude::*;

const COUNT_MS: u32 = 400;
const INTERRUPTIONS: &[Signal] = &[Signal::Pause, Signal::Away];

/// Runs some rounds. Resolves with true when they end, or drops them and gives false on Quit.
/// `loss` says what quitting costs, if anything, and then Quit asks first.
pub async fn pausable(shell: &Shell, loss: Option<&str>, rounds: LocalBoxFuture<'_, ()>) -> bool {
    matches!(race(rounds, until_quit(&shell.screen, loss)).await, Either::Left(()))
}

async fn until_quit(screen: &Screen, loss: Option<&str>) {
    loop {
        // A link opened in a background tab gives no signal.
        if !screen.is_hidden() {
            screen.signal(INTERRUPTIONS).await;
        }
        let _paused = screen.pause();
        loop {
            if !wants_to_resume(screen, loss).await {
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

async fn wants_to_resume(screen: &Screen, mut loss: Option<&str>) -> bool {
    let stage = cover(screen);
    let uno = stage.markup(include_str!("pause.html")).part(".host").sprite("uno");
    let words = stage.part(".where").write(whereabouts(screen).unwrap_or_default());
    let input = stage.menu();
    while input.action().await == "menu" {
        let Some(loss) = loss.take() else { return false };
        uno.class("worried");
        words.write(loss);
        stage.part("h2").write("Sure?");
        stage.part("[data-action=menu]").class("tomato").write("End it");
    }
    true
}

/// The cover hides the HUD, so this says what it did. A boss at full length gets its name.
fn whereabouts(screen: &Screen) -> Option<String> {
    let id = screen.marked("game")?;
    if screen.marked("scene")? == "boss" {
        return Some(minigames::find_boss(&id)?.title.to_owned());
    }
    let (round, score) = (screen.marked("round")?, screen.marked("score")?);
    Some(format!("Round {round} · {score} points\n{}", minigames::find(&id)?.prompt))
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
