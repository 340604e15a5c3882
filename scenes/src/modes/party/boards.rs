//! The hand-over card with the standings, and the podium.

use super::Player;
use crate::menu::Menu;
use crate::round::Grade;
use crate::{music, shell::Shell};
use minigames::common::COLOURS;
use promenade::prelude::*;

/// Resolves with true when the next player is ready, or with false if the party is ended.
pub async fn hand_over(shell: &Shell, players: &[Player], seat: usize, title: &str) -> bool {
    loop {
        let menu = Menu::sheet(shell, "handover", title);
        menu.stage().layer().style("--ground", COLOURS[seat]);
        menu.body().text("lead", "Pass it to");
        menu.body().text("shout name", &players[seat].name);
        shell.announce(&format!("Pass it to {}", players[seat].name));
        if players.iter().any(|player| player.score > 0) {
            standings(menu.body().group("panel standings"), players);
        } else {
            menu.body().sprite("uno").class("cheer");
        }
        menu.lead("play", "Ready!");
        if !menu.action().await.leaves() {
            return true;
        }
        drop(menu);
        if Menu::confirm(shell, "End the party? The scores will be lost.", "End it").await {
            return false;
        }
    }
}

/// Says whether they want another party.
pub async fn podium(shell: &Shell, players: &[Player]) -> bool {
    let menu = Menu::sheet(shell, "podium", "Podium");
    shell.screen.audio().play(&music::OUTRO);
    menu.stage().sound(Grade::Star.jingle());
    let winners = standings(menu.body().group("podium"), players);
    shell.announce(&format!("First place: {winners}"));
    menu.lead("again", "One more!");
    !menu.action().await.leaves()
}

/// Lists the players from first to last. Those who tie share a place. Returns who is first.
fn standings(list: Node, players: &[Player]) -> String {
    let mut first = String::new();
    for place in 1..=players.len() {
        for (seat, player) in players.iter().enumerate() {
            if players.iter().filter(|other| other.score > player.score).count() + 1 == place {
                let row = list
                    .group("standing")
                    .attr("data-place", place)
                    .style("--colour", COLOURS[seat]);
                row.sprite("uno").class(if place == 1 { "cheer" } else { "calm" });
                row.text("who", &player.name);
                row.text("place", place);
                row.text("points", player.score);
                if place == 1 {
                    first = first + &player.name + " ";
                }
            }
        }
    }
    first
}
