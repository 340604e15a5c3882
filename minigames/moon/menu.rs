//! A card of text and buttons against the night.

use crate::common::*;

pub struct Menu {
    pub stage: Stage,
}

impl Menu {
    pub fn new(screen: &Screen, visit: &Visit, title: &str, words: &str) -> Self {
        let stage = screen.page("moon");
        visit.kit.dress(&stage);
        stage.layer().class("menu").markup(
            r#"<div class="card"><h2 class="shout"></h2><p role="status"></p>
            <div class="pages"></div><div class="row"></div></div>"#,
        );
        stage.part("h2").write(title);
        stage.part(".card").sprite("moon").class("glad");
        let menu = Self { stage };
        menu.say(words);
        menu
    }

    pub fn say(&self, words: &str) {
        self.stage.part("p").write(words);
    }

    /// Adds a row of buttons, of which the first leads.
    pub fn buttons(&self, names: &[&str]) -> Vec<Node<'_>> {
        let row = self.stage.part(".row");
        let button = |&name: &&str| row.button("button small", name).attr("data-action", name);
        let buttons: Vec<Node> = names.iter().map(button).collect();
        buttons[0].class("sun").attr("data-first", "");
        buttons
    }

    /// Adds one button, and resolves when it is picked.
    pub async fn dismiss(&self, visit: &Visit<'_>, name: &str) {
        self.choose(visit, &self.buttons(&[name])).await;
    }

    /// Resolves with the index of the button picked.
    pub async fn choose(&self, _visit: &Visit<'_>, buttons: &[Node<'_>]) -> usize {
        let input = self.stage.listen(Controls::Menu);
        let pick = input.pick(buttons);
        // The bot must see its press through, or the next scene's bot would be told that it was done.
        #[cfg(feature = "bots")]
        let pick = async { join(pick, super::bot::play_menu(&self.stage, _visit)).await.0 };
        pick.await
    }
}
