//! Passing a link or a result on. The text is always there to select, whatever the browser allows.

use super::{Menu, button};
use crate::shell::Shell;
use promenade::prelude::*;
use promenade::screen::Shared;

/// Browsers take far more, but chat programs and mail cut a link about here.
const LONGEST_LINK: usize = 16_000;
const BY_HAND: &str = "The browser would not. Select the text and copy it.";

/// `file` is the name under which the text can also be saved.
pub async fn share(shell: &Shell, title: &str, about: &str, text: &str, file: Option<&str>) {
    let (screen, menu) = (&shell.screen, Menu::sheet(shell, "share", title));
    let body = menu.body();
    body.sprite("uno").class("cheer");
    let status = body.text("lead", about).attr("role", "status");
    let fits = text.len() <= LONGEST_LINK;
    if fits {
        body.markup(r#"<textarea class="panel" rows="7" readonly aria-label="The text to share"></textarea>"#);
        body.part("textarea").write(text);
    } else {
        status
            .write("This run is too long for a link. Send it as a file, which opens from Records.");
    }
    let buttons = body.group("buttons");
    for (offered, action, words) in [
        (fits && screen.can_copy(), "copy", "Copy"),
        (fits && screen.can_share(), "send", "Send"),
        (file.is_some(), "file", "Save file"),
    ] {
        if offered {
            button(buttons, "button sun", action, words).attr("data-first", "");
        }
    }
    loop {
        let news = match menu.action().await.verb() {
            "copy" if screen.copy_text(text).await => "Copied!",
            "copy" => BY_HAND,
            "send" => match screen.share_text(text).await {
                Shared::Sent => "Sent!",
                Shared::Cancelled => about,
                Shared::Refused => BY_HAND,
            },
            "file" => {
                screen.download(file.unwrap_or_default(), text);
                "The file opens from Records, with Import."
            }
            _ => return,
        };
        status.write(news).replay("gain");
    }
}
