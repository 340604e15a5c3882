//! What every screen outside a round is made of: a page that sweeps in, and buttons with actions.

mod share;

pub use share::share;

use crate::{music, shell::Shell};
use futures::future::LocalBoxFuture;
use minigames::common::sounds;
use promenade::prelude::*;
use std::cell::{Cell, OnceCell};

/// Dropping it leaves its page in view until the next scene has covered it.
pub struct Menu<'a> {
    shell: &'a Shell,
    stage: Option<Stage>,
    input: OnceCell<Input>,
    covering: Cell<Option<LocalBoxFuture<'a, ()>>>,
}

/// A button's `data-action` is a verb, then perhaps a colon and a number.
pub struct Action {
    text: String,
    pub number: usize,
}

impl Action {
    pub fn verb(&self) -> &str {
        self.text.split_once(':').map_or(&self.text, |(verb, _)| verb)
    }

    pub fn is(&self, verb: &str) -> bool {
        self.verb() == verb
    }

    /// Whether it is the Back button, Escape or a pad's second button.
    pub fn leaves(&self) -> bool {
        self.is("menu") || self.is("back")
    }

    pub async fn next(input: &Input) -> Self {
        let text = input.action().await;
        Self {
            number: text.split_once(':').and_then(|(_, number)| number.parse().ok()).unwrap_or(0),
            text,
        }
    }
}

impl<'a> Menu<'a> {
    /// A page of its own markup, whose name is also the scene's.
    pub fn page(shell: &'a Shell, scene: &str, html: &'static str) -> Self {
        shell.enter(scene);
        let stage = shell.screen.page(scene);
        stage.layer().class("rays").class("menu").markup(html);
        let covering = Some(shell.cover(&stage)).into();
        Self { shell, input: OnceCell::new(), stage: Some(stage), covering }
    }

    /// A page with a title and a Back button, over a [`body`](Self::body) that scrolls if it must.
    pub fn sheet(shell: &'a Shell, scene: &str, title: &str) -> Self {
        let menu = Self::page(shell, scene, include_str!("menu.html"));
        menu.stage().layer().class("sheet").part("h2").write(title);
        shell.announce(title);
        shell.screen.audio().play(&music::TITLE);
        menu
    }

    /// A sheet on which Uno says something, in a mood such as `cheer`.
    pub fn message(shell: &'a Shell, scene: &str, title: &str, mood: &str, words: &str) -> Self {
        let menu = Self::sheet(shell, scene, title);
        menu.body().sprite("uno").class(mood);
        menu.body().text("panel words", words);
        shell.announce(words);
        menu
    }

    /// Asks before something is lost, and resolves with whether to go ahead. The keys begin on No.
    pub async fn confirm(shell: &'a Shell, question: &str, yes: &str) -> bool {
        let menu = Self::message(shell, "message", "Sure?", "worried", question);
        menu.lead("menu", "No");
        button(menu.body(), "button small tomato", "yes", yes);
        menu.action().await.is("yes")
    }

    pub fn stage(&self) -> &Stage {
        self.stage.as_ref().expect("a menu has its stage until it is dropped")
    }

    pub fn body(&self) -> Node<'_> {
        self.stage().part(".shelves")
    }

    /// Adds the button that the keys begin on.
    pub fn lead(&self, action: &str, words: &str) {
        button(self.body(), "button sun", action, words).attr("data-first", "");
    }

    /// Resolves with the next button pressed. The first call begins listening, so the page must have
    /// all its markup by then.
    pub fn action(&self) -> LocalBoxFuture<'_, Action> {
        Box::pin(async {
            let input = self.input.get_or_init(|| self.stage().menu());
            let cover = async {
                match self.covering.take() {
                    Some(covering) => covering.await,
                    None => self.shell.drop_outgoing(),
                }
            };
            let action = alongside(Action::next(input), cover).await;
            self.stage().sound(sounds::TAP);
            action
        })
    }
}

impl Drop for Menu<'_> {
    fn drop(&mut self) {
        if let Some(stage) = self.stage.take() {
            self.shell.hand_over(stage);
        }
    }
}

pub fn button<'s>(parent: Node<'s>, classes: &str, action: &str, words: &str) -> Node<'s> {
    parent.button(classes, words).attr("data-action", action)
}

/// A button whose action has a number.
pub fn numbered<'s>(parent: Node<'s>, classes: &str, verb: &str, number: usize) -> Node<'s> {
    button(parent, classes, &format!("{verb}:{number}"), "")
}
