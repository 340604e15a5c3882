//! One round of a run, close up.

use crate::menu::{Page, isolated};
use crate::round::{load, practise};
use crate::run::Run;
use crate::{shell::Shell, viewer};
use promenade::prelude::*;

#[derive(Clone, Copy)]
enum Choice {
    Watch,
    Practise,
    Back,
}

/// Offers to watch a round again or to practise its game, until the player goes back.
pub async fn round(shell: &Shell, run: &Run, index: usize, is_own: bool) {
    let turn = &run.turns[index];
    let Some(game) = turn.game() else { return };
    let (kit, points, level) = (load(shell, game).await, turn.result().points, turn.ticket.level);
    let result = match run.mode.rival() {
        Some(rival) => {
            let [name, other] = run.names_for(is_own).map(isolated);
            let theirs = rival.verdicts[index].points;
            format!("Level {level}\n{name}: {points}\n{other}: {theirs}")
        }
        None => format!("{points} points at level {level}"),
    };
    loop {
        let page =
            Page::sheet(shell, "recap", &format!("Round {}", run.number(index)), Choice::Back);
        let (body, menu) = (page.body(), &page.menu);
        shell.kits.hang(&kit, game, body.group("panel picture"));
        body.text("shout name", game.prompt);
        body.text("lead", &result);
        let buttons = body.group("buttons");
        match turn.recording() {
            Ok(_) => menu
                .offer(buttons.button("button sun", "Watch"), "watch", Choice::Watch)
                .attr("data-first", ""),
            Err(why) => body.text("legend", why),
        };
        menu.offer(buttons.button("button sky", "Practise"), "practise", Choice::Practise);
        let choice = page.next().await;
        drop(page);
        match choice {
            Choice::Watch => viewer::watch(shell, run, index..index + 1, is_own).await,
            Choice::Practise => practise(shell, game, level, Some("Done")).await,
            Choice::Back => return,
        }
    }
}
