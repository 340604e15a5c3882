//! What every screen outside a round is made of: a page that sweeps in, with a menu on it.

mod name;
mod share;

pub use name::{isolated, make_room_for, name_tag};
pub use share::Share;

use crate::{music, shell::Shell};
use futures::future::LocalBoxFuture;
use minigames::common::{Question, sounds};
use promenade::prelude::*;
use std::cell::Cell;

/// Dropping it leaves its stage in view until the next scene has covered it.
pub struct Page<'a, A> {
    pub menu: Menu<A>,
    shell: &'a Shell,
    stage: Option<Stage>,
    covering: Cell<Option<LocalBoxFuture<'a, ()>>>,
}

impl<'a, A: Clone> Page<'a, A> {
    /// A page of its own markup, whose name is also the scene's.
    pub fn new(shell: &'a Shell, scene: &str, html: &'static str, back: A) -> Self {
        shell.enter(scene);
        let stage = shell.screen.page(scene);
        stage.layer().class("rays").class("menu").markup(html);
        let covering = Some(shell.cover(&stage)).into();
        Self { menu: Menu::new(&stage, back), shell, stage: Some(stage), covering }
    }

    /// A page with a title and a Back button, over a [`body`](Self::body) that scrolls if it must.
    pub fn sheet(shell: &'a Shell, scene: &str, title: &str, back: A) -> Self {
        let page = Self::new(shell, scene, include_str!("menu.html"), back.clone());
        page.stage().layer().class("sheet").part("h2").write(title);
        page.menu.bind(page.stage(), "menu", back);
        shell.announce(title);
        shell.screen.audio().play(&music::TITLE);
        page
    }

    /// Has Uno say something, in a mood such as `cheer`.
    pub fn saying(self, mood: &str, words: &str) -> Self {
        self.body().sprite("uno").class(mood);
        self.body().text("panel words", words);
        self.shell.announce(words);
        self
    }

    pub fn stage(&self) -> &Stage {
        self.stage.as_ref().expect("a page has its stage until it is dropped")
    }

    pub fn body(&self) -> Node<'_> {
        self.stage().part(".shelves")
    }

    /// Adds the button that the keys begin on.
    pub fn lead(&self, words: &str, name: &str, action: A) {
        self.menu
            .offer(self.body().button("button sun", words), name, action)
            .attr("data-first", "");
    }

    /// Resolves with the next button pressed.
    pub async fn next(&self) -> A {
        let cover = async {
            match self.covering.take() {
                Some(covering) => covering.await,
                None => self.shell.drop_outgoing(),
            }
        };
        let action = alongside(self.menu.next(), cover).await;
        self.stage().sound(sounds::TAP);
        action
    }
}

impl<A> Drop for Page<'_, A> {
    fn drop(&mut self) {
        if let Some(stage) = self.stage.take() {
            self.shell.hand_over(stage);
        }
    }
}

/// Has Uno say something, and resolves when it has been read.
pub async fn tell(shell: &Shell, title: &str, mood: &str, words: &str) {
    let page = Page::sheet(shell, "message", title, ()).saying(mood, words);
    page.lead("OK", "menu", ());
    page.next().await;
}

/// Asks between two pages, as a scene of its own.
pub async fn confirm(shell: &Shell, question: Question<'_>) -> bool {
    shell.enter("message");
    question.ask(&shell.screen).await
}

/// What is in a field for a name. Its `maxlength` does not hold while a word is being composed.
pub fn typed_name(field: Node) -> String {
    field.typed().trim().chars().take(crate::run::LONGEST_NAME).collect()
}
