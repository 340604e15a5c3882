//! The one way to ask before something is destroyed.

use super::sounds;
use promenade::prelude::*;

/// A question that covers the whole screen, and works during a pause too.
pub struct Question<'a> {
    words: &'a str,
    /// The `data-action` and the words of each answer.
    no: [&'a str; 2],
    yes: [&'a str; 2],
}

impl<'a> Question<'a> {
    /// `words` say what would be lost, and `yes` is the verb on the button that loses it.
    pub fn new(words: &'a str, yes: &'a str) -> Self {
        Self { words, no: ["menu", "Keep it"], yes: ["yes", yes] }
    }

    /// Gives the safe answer another `data-action` and other words.
    pub fn or(self, name: &'a str, words: &'a str) -> Self {
        Self { no: [name, words], ..self }
    }

    /// Gives the other answer another `data-action`.
    pub fn named(self, name: &'a str) -> Self {
        Self { yes: [name, self.yes[1]], ..self }
    }

    /// Resolves with whether to go ahead. Pressing again never does: the keys begin on the safe
    /// answer, and the other keeps out from under the finger.
    pub async fn ask(self, screen: &Screen) -> bool {
        let stage = screen.overlay("ask");
        stage.cover_others();
        let layer = stage.layer().class("rays").class("notice");
        layer.attr("role", "alertdialog").label(self.words);
        layer.markup(r#"<h2 class="shout">Sure?</h2>"#).sprite("uno").class("worried");
        layer.text("panel words", self.words);
        let (menu, row) = (Menu::new(&stage, false), layer.group("buttons"));
        menu.offer(row.button("button sun", self.no[1]), self.no[0], false).attr("data-first", "");
        let yes = menu.offer(row.button("button small tomato", self.yes[1]), self.yes[0], true);
        // Side by side the safe answer is the wider, so a finger near the middle is on it either way.
        row.toggle("swapped", menu.is_under_finger(yes));
        stage.sound(sounds::POP);
        menu.next().await
    }
}
