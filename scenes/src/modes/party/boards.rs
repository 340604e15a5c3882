//! The hand-over card with the standings, and the podium.

use crate::menu::{Page, isolated, make_room_for, name_tag};
use crate::round::Grade;
use crate::run::{Run, party};
use crate::{music, shell::Shell};
use minigames::common::COLOURS;
use promenade::prelude::*;

struct Player {
    name: String,
    score: u32,
}

fn players(run: &Run, names: &[String]) -> Vec<Player> {
    let scores = party::scores(names.len(), run);
    names.iter().cloned().zip(scores).map(|(name, score)| Player { name, score }).collect()
}

/// Resolves with true when the player of a turn is ready, or with false on Back.
pub async fn hand_over(shell: &Shell, run: &Run, names: &[String], index: usize) -> bool {
    let (players, seat) = (players(run, names), party::seat(names.len(), index));
    let title = format!("Game {}/{}", run.number(index), run.length().unwrap_or(0));
    let page = Page::sheet(shell, "handover", &title, false);
    page.stage().layer().style("--ground", COLOURS[seat]);
    page.body().text("lead", "Pass it to");
    name_tag(page.body(), "shout name", &names[seat]);
    shell.announce(&format!("Pass it to {}", names[seat]));
    if players.iter().any(|player| player.score > 0) {
        standings(page.body().group("panel standings"), &players);
    } else {
        page.body().sprite("uno").class("cheer");
    }
    page.lead("Ready!", "play", true);
    page.next().await
}

/// Says whether they want another party.
pub async fn podium(shell: &Shell, run: &Run, names: &[String]) -> bool {
    let (page, players) = (Page::sheet(shell, "podium", "Podium", false), players(run, names));
    shell.screen.audio().play(&music::OUTRO);
    page.stage().sound(Grade::Star.jingle());
    page.stage().layer().class("confetti");
    let result = result(&players);
    let first_word = result.split(' ').next().unwrap_or_default();
    make_room_for(page.body().text("shout name", &result), first_word);
    standings(page.body().group("podium"), &players);
    shell.announce(&result);
    page.lead("One more!", "again", true);
    page.next().await
}

fn result(players: &[Player]) -> String {
    let most = players.iter().fold(0, |most, player| player.score.max(most));
    let mut leaders = players.iter().filter(|player| player.score == most);
    match (leaders.next(), leaders.next()) {
        (Some(winner), None) => format!("{} wins!", isolated(&winner.name)),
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
                name_tag(row, "who", &player.name);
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
