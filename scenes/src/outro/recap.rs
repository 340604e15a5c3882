//! The rounds of a run as tiles, and one of them close up.

use crate::menu::{Menu, button, numbered};
use crate::round::{Grade, load, practise};
use crate::run::Run;
use crate::{shell::Shell, viewer};
use promenade::prelude::*;

/// A button with the action `round` and the index.
pub fn tile<'s>(parent: Node<'s>, run: &Run, index: usize) -> Node<'s> {
    let turn = &run.turns[index];
    let (id, grade, points) = (&turn.ticket.game, Grade::of(turn).id(), turn.result().points);
    let tile = numbered(parent, "result", "round", index)
        .class(grade)
        .toggle("stored", turn.recording().is_err() && turn.inputs.is_some());
    tile.text("points", points);
    let name = turn.rival.map_or_else(|| id.clone(), |rival| format!("vs {}", rival.points));
    tile.markup(" ").text("name", &name);
    tile.label(format!("{points} {name}: {grade}, round {}", run.number(index)))
}

/// Offers to watch a round again or to practise its game, until the player goes back.
pub async fn round(shell: &Shell, run: &Run, index: usize) {
    let Some((turn, game)) = run.turns.get(index).and_then(|turn| Some((turn, turn.game()?)))
    else {
        return;
    };
    let kit = load(shell, game).await;
    loop {
        let menu = Menu::sheet(shell, "recap", &format!("Round {}", run.number(index)));
        let body = menu.body();
        shell.kits.hang(&kit, game, body.group("panel picture"));
        body.text("shout name", game.prompt);
        body.text(
            "lead",
            format!("{} points at level {}", turn.result().points, turn.ticket.level),
        );
        let buttons = body.group("buttons");
        match turn.recording() {
            Ok(_) => button(buttons, "button sun", "watch", "Watch").attr("data-first", ""),
            Err(why) => body.text("legend", why),
        };
        button(buttons, "button sky", "practise", "Practise");
        let action = menu.action().await;
        drop(menu);
        match action.verb() {
            "watch" => viewer::watch(shell, run, index..index + 1).await,
            "practise" => practise(shell, game, turn.ticket.level, Some("Done")).await,
            _ => return,
        }
    }
}
