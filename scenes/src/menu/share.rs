//! Passing a link or a result on. The text is always there to select, whatever the browser allows.

use super::Page;
use crate::run::LONGEST_NAME;
use crate::save::Settings;
use crate::shell::Shell;
use promenade::input::Signal;
use promenade::prelude::*;
use promenade::screen::Shared;

/// Chat programs cut a longer message.
const LONGEST_MESSAGE: usize = 2_000;
/// A longer text is slow to lay out, so it is shown only if it must be copied by hand.
const LONGEST_SHOWN: usize = 16_000;
const TOO_LONG: &str =
    "Chat apps cut a link this long, so send it as a file. That opens from Records, with Import.";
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
        let leads_with_file = self.file.is_some() && text.len() > LONGEST_MESSAGE;
        if leads_with_file {
            status.write(TOO_LONG);
        }
        let mut is_shown = text.len() <= LONGEST_SHOWN || !screen.can_copy();
        let area =
            body.markup(TEXT).part("textarea").attr("rows", if self.is_signed { 4 } else { 5 });
        let mut ways = [
            ("Copy", "copy", screen.can_copy().then_some(Choice::Copy)),
            ("Send", "send", screen.can_share().then_some(Choice::Send)),
            ("Save file", "file", self.file.map(Choice::File)),
        ];
        ways.rotate_right(leads_with_file.into());
        let buttons = body.group("buttons");
        for (words, name, choice) in ways {
            let Some(choice) = choice else { continue };
            let leads = matches!(choice, Choice::File(_)) == leads_with_file;
            let button = buttons.button(if leads { "button sun" } else { "button small" }, words);
            page.menu.offer(button, name, choice).attr("data-first", "");
        }
        loop {
            area.write(if is_shown { &text } else { "" }).toggle("absent", !is_shown);
            let news = match race(page.next(), screen.signal(&[Signal::Typed])).await {
                Either::Left(Choice::Copy) => screen.copy_text(&text).await.then_some("Copied!"),
                Either::Left(Choice::Send) => match screen.share_text(&text).await {
                    Shared::Sent => Some("Sent!"),
                    Shared::Cancelled => Some(self.about),
                    Shared::Refused => None,
                },
                Either::Left(Choice::File(name)) => {
                    screen.download(name, &text);
                    Some("Look for it in your downloads. If it is not there, copy the link.")
                }
                Either::Left(Choice::Back) => return,
                Either::Right(_) => {
                    let name = field.map(super::typed_name).unwrap_or_default();
                    store.change(|settings: &mut Settings| settings.name = Some(name.clone()));
                    text = write(name);
                    continue;
                }
            };
            is_shown |= news.is_none();
            status.write(news.unwrap_or(BY_HAND)).replay("gain");
        }
    }
}
