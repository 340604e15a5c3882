//! Passing a link or a result on. The text is always there to select, whatever the browser allows.

use super::Page;
use crate::run::LONGEST_NAME;
use crate::save::Settings;
use crate::shell::Shell;
use promenade::input::Signal;
use promenade::prelude::*;
use promenade::screen::Shared;

/// Browsers take far more, but chat programs and mail cut a link about here.
const LONGEST_LINK: usize = 16_000;
const BY_HAND: &str = "The browser would not. Select the text and copy it.";
const SIGNATURE: &str = r#"<label class="signature">From
    <input class="panel" placeholder="Your name" autocomplete="nickname" spellcheck="false"></label>"#;
const TEXT: &str = r#"<textarea class="panel" readonly aria-label="The text to share"></textarea>"#;

#[derive(Default)]
pub struct Share<'a> {
    pub title: &'a str,
    pub about: &'a str,
    /// The name under which the text can also be saved.
    pub file: Option<&'a str>,
    /// Whether the text has the player's name in it, which can then be typed here.
    pub is_signed: bool,
}

#[derive(Clone, Copy)]
enum Choice<'a> {
    Copy,
    Send,
    File(&'a str),
    Back,
}

impl Share<'_> {
    /// Resolves when the player goes back. `write` makes the text from their name.
    pub async fn offer(self, shell: &Shell, write: &dyn Fn(String) -> String) {
        let page = Page::sheet(shell, "share", self.title, Choice::Back);
        let (screen, body, store) = (&shell.screen, page.body(), shell.book().store);
        body.sprite("uno").class("cheer");
        let status = body.text("lead", self.about).attr("role", "status");
        let name = store.read::<Settings>().name.clone().filter(|_| self.is_signed);
        let name = name.unwrap_or_default();
        let field = self.is_signed.then(|| body.markup(SIGNATURE).part("input"));
        field.inspect(|it| _ = it.attr("maxlength", LONGEST_NAME).attr("value", &name));
        let mut text = write(name);
        let fits = text.len() <= LONGEST_LINK;
        let area = body.markup(TEXT).part("textarea").toggle("absent", !fits);
        area.attr("rows", if self.is_signed { 4 } else { 7 });
        if !fits {
            status.write(
                "This run is too long for a link. Send it as a file, which opens from Records.",
            );
        }
        let buttons = body.group("buttons");
        for (words, name, choice) in [
            ("Copy", "copy", (fits && screen.can_copy()).then_some(Choice::Copy)),
            ("Send", "send", (fits && screen.can_share()).then_some(Choice::Send)),
            ("Save file", "file", self.file.map(Choice::File)),
        ] {
            if let Some(choice) = choice {
                page.menu
                    .offer(buttons.button("button sun", words), name, choice)
                    .attr("data-first", "");
            }
        }
        loop {
            area.write(if fits { &text } else { "" });
            let news = match race(page.next(), screen.signal(&[Signal::Typed])).await {
                Either::Left(Choice::Copy) if screen.copy_text(&text).await => "Copied!",
                Either::Left(Choice::Copy) => BY_HAND,
                Either::Left(Choice::Send) => match screen.share_text(&text).await {
                    Shared::Sent => "Sent!",
                    Shared::Cancelled => self.about,
                    Shared::Refused => BY_HAND,
                },
                Either::Left(Choice::File(name)) => {
                    screen.download(name, &text);
                    "The file opens from Records, with Import."
                }
                Either::Left(Choice::Back) => return,
                Either::Right(_) => {
                    let name = field.map(super::typed_name).unwrap_or_default();
                    store.change(|settings: &mut Settings| settings.name = Some(name.clone()));
                    text = write(name);
                    continue;
                }
            };
            status.write(news).replay("gain");
        }
    }
}
