//! Naming the players.

use super::Player;
use crate::menu::{Menu, button};
use crate::shell::Shell;
use minigames::common::{COLOURS, Memory};
use promenade::prelude::*;

const FEWEST: usize = 2;
/// Whoever types nothing is one of these, so a party can begin with a gamepad alone.
const STAND_INS: [&str; 6] = ["Tomato", "Grape", "Pinky", "Sunny", "Sky", "Minty"];
const FIELD: &str = r#"<input class="panel" maxlength="12" autocomplete="off" spellcheck="false">"#;

/// Resolves with the players, or with none on Back. The names are kept for the next party.
pub async fn invite(shell: &Shell) -> Option<Vec<Player>> {
    let (menu, settings) = (Menu::sheet(shell, "party", "Party"), shell.memory("setting"));
    let kept = settings.text("party").unwrap_or_default();
    let mut names = kept.split_terminator('\n');
    let mut count = names.clone().count().clamp(FEWEST, STAND_INS.len());

    menu.body().text("lead", "Who is playing? Type over the names.");
    let list = menu.body().group("guests");
    let mut fields = Vec::new();
    for (seat, stand_in) in STAND_INS.iter().enumerate() {
        let row = list.group("guest").style("--colour", COLOURS[seat]);
        row.sprite("uno");
        let field = row.markup(FIELD).part("input").label(format!("Player {}", seat + 1));
        fields.push((
            row,
            field.attr("placeholder", *stand_in).attr("value", names.next().unwrap_or("")),
        ));
    }
    let buttons = menu.body().group("buttons");
    button(buttons, "button small", "fewer", "− Player");
    button(buttons, "button small", "more", "+ Player");
    menu.lead("play", "Start!");
    loop {
        for (seat, (row, _)) in fields.iter().enumerate() {
            row.toggle("absent", seat >= count);
        }
        match menu.action().await.verb() {
            "fewer" => count = (count - 1).max(FEWEST),
            "more" => count = (count + 1).min(STAND_INS.len()),
            "play" => break,
            _ => return None,
        }
    }

    let (mut players, mut kept) = (Vec::new(), String::new());
    for ((_, field), stand_in) in fields.iter().zip(STAND_INS).take(count) {
        let typed = field.typed();
        let name = typed.trim_ascii();
        kept = kept + name + "\n";
        players.push(Player {
            name: if name.is_empty() { stand_in } else { name }.to_owned(),
            score: 0,
        });
    }
    settings.keep_text("party", &kept);
    Some(players)
}
