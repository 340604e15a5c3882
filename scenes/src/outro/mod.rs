//! The score, the rounds, and what can be done with a run that is over.

mod recap;
mod score;

pub use recap::tile;

use crate::menu::{Action, Menu, button, share};
use crate::modes::{challenge, daily};
use crate::run::{Finish, Mode, Run};
use crate::{links, music, shell::Shell, viewer};
use promenade::prelude::*;

/// Resolves with the next run, or with none for the title.
pub async fn outro(shell: &Shell, finish: &Finish) -> Option<Run> {
    let (run, mut is_news) = (&finish.run, true);
    loop {
        let action = show(shell, finish, std::mem::take(&mut is_news)).await;
        match (action.as_ref().map_or("again", Action::verb), run.mode) {
            ("again", Mode::OneLife) => return Some(shell.new_run(Mode::OneLife)),
            ("again", mode) => return Some(shell.new_run(Mode::Marathon(mode.difficulty()))),
            ("beat", _) => return challenge::accept(shell, run).await,
            ("challenge", _) => challenge::send(shell, run).await,
            ("boast", Mode::Daily(day)) => {
                let text = daily::boast(shell, day, run, finish.score);
                share(shell, "Daily", "The next one comes at midnight.", &text, None).await;
            }
            ("replay", _) => viewer::offer(shell, run).await,
            ("round", _) => {
                recap::round(shell, run, action.map_or(0, |action| action.number)).await
            }
            _ => return None,
        }
    }
}

/// Resolves with the button pressed, or with none if the scene is skipped.
async fn show(shell: &Shell, finish: &Finish, is_news: bool) -> Option<Action> {
    let (run, menu) = (&finish.run, Menu::page(shell, "outro", include_str!("outro.html")));
    shell.screen.mark("score", finish.score);
    shell.screen.audio().play(&music::OUTRO);

    let (buttons, can_challenge) =
        (menu.stage().part(".buttons"), links::challenge::can_be_made(run));
    let (action, words) = match run.mode {
        _ if finish.standing == viewer::WATCHED && can_challenge => ("beat", "Beat it!"),
        Mode::Daily(_) if finish.standing != viewer::WATCHED => ("boast", "Share"),
        _ => ("again", "One more!"),
    };
    button(buttons, "button sun", action, words).attr("data-first", "");
    if can_challenge && finish.standing != viewer::WATCHED {
        let is_answer = matches!(run.mode, Mode::Challenge(..));
        button(
            buttons,
            "button small",
            "challenge",
            if is_answer { "Send back" } else { "Challenge" },
        );
    }
    if run.turns.iter().any(|turn| turn.inputs.is_some()) {
        button(buttons, "button small", "replay", "Replay");
    }
    button(buttons, "button small", "menu", "Menu");

    let choose = shell.skippable(async { Some(menu.action().await) });
    alongside(choose, score::present(shell, menu.stage(), finish, is_news)).await
}
