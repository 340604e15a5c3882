//! A menu against the night: a heading, a line of news, something to look at, and buttons.

use crate::common::*;

pub struct Card<A> {
    pub menu: Menu<A>,
    pub stage: Stage,
}

impl<A: Clone> Card<A> {
    /// Escape and B give `back`.
    pub fn new(screen: &Screen, visit: &Visit, title: &str, back: A) -> Self {
        let stage = screen.page("moon");
        visit.kit.dress(&stage);
        stage.wear(super::text(visit, "card.css"), "");
        stage.sprite("backdrop").class("scenery");
        stage.markup(
            r#"<div class="night scroll"><div class="reel"><div class="card">
            <div class="head"><h2 class="shout"></h2><p role="status"></p></div>
            <div class="body"></div><div class="row"></div></div></div></div>"#,
        );
        stage.part("h2").write(title);
        stage.part(".head").sprite("moon").class("glad");
        Self { menu: Menu::new(&stage, back), stage }
    }

    pub fn say(&self, words: &str) {
        self.stage.part(".head p").toggle("alarm", false).write(words);
    }

    pub fn warn(&self, words: &str) {
        self.stage.part(".head p").class("alarm").write(words);
    }

    pub fn body(&self) -> Node<'_> {
        self.stage.part(".body")
    }

    /// Adds a button. `name` is its `data-action`.
    pub fn offer(&self, name: &str, words: &str, action: A) -> Node<'_> {
        self.menu.offer(self.stage.part(".row").button("button small", words), name, action)
    }

    /// Adds the button that the keys begin on.
    pub fn lead(&self, name: &str, words: &str, action: A) -> Node<'_> {
        self.offer(name, words, action).class("sun").attr("data-first", "")
    }

    /// Resolves with the next choice. Dropping it has no other effect.
    pub async fn next(&self) -> A {
        let action = self.menu.next().await;
        self.stage.sound(sounds::TAP);
        action
    }

    /// The same for a card that is used once, and that a bot passes by its leading button.
    pub async fn choose(self, _visit: &Visit<'_>) -> A {
        let choice = self.next();
        // The bot must see its press through, or the next scene's bot would be told that it was done.
        #[cfg(feature = "bots")]
        let choice = async { join(choice, super::bot::play_menu(&self.stage, _visit)).await.0 };
        choice.await
    }
}
