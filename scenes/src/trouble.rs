//! What the player sees when something goes wrong.

use crate::{links, shell::Shell};
use minigames::common::save::Trouble;
use promenade::assets::LoadError;
use promenade::prelude::*;
use promenade::screen::Crash;

const NOTICE_MS: u32 = 7_000;

pub fn crashed(screen: &Screen, crash: Crash) {
    if let Some(round) = crash.round {
        let replay = format!("{}?replay={}", screen.address_to_share(), links::round::code(&round));
        screen.fill("#trouble-replay", Some("href"), &replay);
    }
    // A release keeps no places.
    let cause = crash.message.strip_prefix("panicked at <redacted>:0:0:").unwrap_or(&crash.message);
    give_up(screen, &format!("The game broke, and it is not your fault: {cause}"));
}

pub fn bad_address(screen: &Screen, complaint: &str) {
    give_up(screen, complaint);
}

/// Shows the page's own error screen, which needs no running program.
fn give_up(screen: &Screen, message: &str) {
    screen.fill("#trouble-text", None, message);
    screen.fill("#trouble-exit", None, "To the title");
    screen.fill("#trouble-exit", Some("href"), &screen.address());
    screen.fill("#title", Some("hidden"), "");
    screen.mark("scene", "error");
}

/// Shows a remark on the address, and then whatever the save has to say, over the scene that is on.
pub async fn show_notices(shell: &Shell, remark: Option<String>) {
    if let Some(remark) = remark {
        show_notice(&shell.screen, &remark).await;
    }
    while let Ok(trouble) = shell.troubles.recv().await {
        show_notice(&shell.screen, words(trouble)).await;
    }
}

fn words(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Refused => {
            "Your progress is not being saved: this browser's storage is full or switched off."
        }
        Trouble::Newer => {
            "Your save is from a newer version, so it is left alone and this visit is not saved."
        }
        Trouble::SetAside => {
            "A part of your save could not be read. It has been set aside, and the rest is kept."
        }
    }
}

async fn show_notice(screen: &Screen, words: &str) {
    let stage = screen.overlay("notice");
    let panel = stage.text("panel", words).attr("role", "alert");
    panel.pop_in(300).await;
    panel.fade_out(300).after(NOTICE_MS).await;
}

/// Names a file that did not load, and resolves when the player wants another try.
pub async fn offer_retry(screen: &Screen, error: &LoadError) {
    let stage = screen.page("retry");
    stage.cover_others();
    stage.layer().class("rays").class("notice").markup(r#"<h2 class="shout">Oops!</h2>"#);
    stage.text("panel", format!("{error} Your run is kept.")).attr("role", "alert");
    // Not a `Menu`, so that Escape and Back bring the pause, and with it a way out.
    let retry = stage.button("button sun", "Retry").attr("data-action", "retry");
    stage.listen(Controls::Menu).click(retry).await;
}
