//! The hand-over card with the standings, and the podium.

use super::{LOSS, Player};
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
        if Menu::confirm(shell, LOSS, "End it").await {
            return false;
        }
    }
}

/// Says whether they want another party.
pub async fn podium(shell: &Shell, players: &[Player]) -> bool {
    let menu = Menu::sheet(shell, "podium", "Podium");
    shell.screen.audio().play(&music::OUTRO);
    menu.stage().sound(Grade::Star.jingle());
    menu.stage().layer().class("confetti");
    let result = result(players);
    menu.body().text("shout name", &result);
    standings(menu.body().group("podium"), players);
    shell.announce(&result);
    menu.lead("again", "One more!");
    !menu.action().await.leaves()
}

fn result(players: &[Player]) -> String {
    let most = players.iter().fold(0, |most, player| player.score.max(most));
    let mut leaders = players.iter().filter(|player| player.score == most);
    match (leaders.next(), leaders.next()) {
        (Some(winner), None) => format!("{} wins!", winner.name),
        _ => "A dead heat!".to_owned(),
    }
}

/// Lists the players from first to last. Those who tie share a place.
fn standings(list: Node, players: &[Player]) {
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
            }
        }
    }
}

#[test]
fn a_party_has_a_winner_only_if_nobody_ties_for_first() {
    let of =
        |scores: [u32; 3]| result(&scores.map(|score| Player { name: format!("P{score}"), score }));
    assert_eq!([of([1, 5, 1]), of([5, 1, 5])], ["P5 wins!", "A dead heat!"]);
}
