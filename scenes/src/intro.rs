//! The title. Its markup is in `static/index.html`, so that it shows before the program has loaded.

use crate::difficulty::Difficulty;
use crate::{music, shell::Shell};
use minigames::common::sounds;
use promenade::prelude::*;

#[derive(Clone, Copy)]
pub enum Choice {
    Marathon(Difficulty),
    Arcade,
}

impl Default for Choice {
    fn default() -> Self {
        Self::Marathon(Difficulty::default())
    }
}

/// Each button's `data-action`, which is also how the loader notes an early choice.
const BUTTONS: [(&str, Choice); 4] = [
    ("easy", Choice::Marathon(Difficulty::Easy)),
    ("medium", Choice::Marathon(Difficulty::Medium)),
    ("hard", Choice::Marathon(Difficulty::Hard)),
    ("arcade", Choice::Arcade),
];

pub async fn intro(shell: &Shell) -> Choice {
    let screen = &shell.screen;
    let stage = screen.adopt("#title");
    stage.layer().unset("inert");
    shell.drop_outgoing();
    shell.enter("intro");
    screen.unmark("score");
    screen.audio().set_tempo(1.0);
    screen.audio().play(&music::TITLE);

    let chosen_while_loading = screen.marked("choice");
    screen.unmark("choice");
    let load_ahead = async { _ = shell.kits.load_pack().await };
    let choice =
        match BUTTONS.iter().find(|(action, _)| chosen_while_loading.as_deref() == Some(action)) {
            Some(&(_, choice)) => choice,
            None => alongside(shell.skippable(choose(&stage)), load_ahead).await,
        };
    stage.sound(sounds::TAP);
    shell.hand_over(stage);
    choice
}

async fn choose(stage: &Stage) -> Choice {
    let buttons =
        BUTTONS.map(|(action, _)| stage.part(&format!("[data-action={action}]")).enlist());
    BUTTONS[stage.listen(Controls::Menu).pick(buttons).await].1
}
