//! The Records screen.

use super::{Standing, of_game, runs, transfer};
use crate::menu::{Menu, button};
use crate::modes::daily::{self, Attempt};
use crate::outro::outro;
use crate::run::{KINDS, Run};
use crate::shell::Shell;
use minigames::common::Memory;
use promenade::prelude::*;

/// Four weeks.
const DAYS_SHOWN: u32 = 28;

/// Resolves with a run if a replay leads to one, or with none for the title.
pub async fn page(shell: &Shell) -> Option<Run> {
    loop {
        let menu = Menu::sheet(shell, "records", "Records");
        menu.body().markup(include_str!("records.html"));
        let (stage, history, today) = (menu.stage(), daily::history(shell), shell.screen.today());
        bests(shell, stage);
        chart(shell, stage.part(".chart"));
        medals(shell, stage);
        stage.part(".streak").write(format!(
            "Daily: streak {}, {} played",
            daily::streak(&history, today),
            history.len()
        ));

        let mut last_day = today;
        let action = loop {
            calendar(shell, stage, &history, last_day);
            let chosen = menu.action().await;
            match chosen.verb() {
                "earlier"
                    if history.first().is_some_and(|first| first.day + DAYS_SHOWN <= last_day) =>
                {
                    last_day -= DAYS_SHOWN
                }
                "later" => last_day = today.min(last_day + DAYS_SHOWN),
                "export" => transfer::export(shell),
                "earlier" | "read" => {}
                _ => break chosen,
            }
        };
        let next = match action.verb() {
            "import" => transfer::import(shell, menu).await,
            "erase" => {
                drop(menu);
                transfer::erase(shell).await;
                None
            }
            slot => {
                drop(menu);
                outro(shell, &runs::kept_run(shell, slot)?.finish(&format!("your {slot}"))).await
            }
        };
        if next.is_some() {
            return next;
        }
    }
}

fn bests(shell: &Shell, stage: &Stage) {
    let (list, bests) = (stage.part(".bests"), shell.memory("marathon"));
    if shell.relaxed.get() {
        stage.part("h3").write("Bests at the relaxed pace");
    }
    // A challenge sets no record.
    for (id, title) in &KINDS[..KINDS.len() - 1] {
        list.text("best", *title).class(id).text("points", bests.most(id));
    }
    for (slot, words) in [("last", "Last run"), ("best", "Best run")] {
        if runs::kept_run(shell, slot).is_some() {
            button(stage.part(".replays"), "button small", slot, words);
        }
    }
}

fn chart(shell: &Shell, chart: Node) {
    let recent = runs::recent(shell);
    let most = recent.iter().fold(1, |most, run| run.0.max(most));
    for (score, kind, relaxed) in recent {
        let (id, title) = KINDS[kind];
        let bar = chart
            .group("bar")
            .class(id)
            .attr("role", "listitem")
            .style("--share", score as f32 / most as f32);
        bar.text("points", format!("{score} {title}{}", if relaxed { ", relaxed" } else { "" }));
    }
}

fn calendar(shell: &Shell, stage: &Stage, history: &[Attempt], last_day: u32) {
    let (grid, first_day) =
        (stage.part(".calendar").clear(), last_day.saturating_sub(DAYS_SHOWN - 1));
    stage.part(".span").write(format!(
        "{} to {}",
        shell.screen.date(first_day),
        shell.screen.date(last_day)
    ));
    for day in first_day..=last_day {
        let date = shell.screen.date(day);
        let cell = grid.text("day", date.get(8..).unwrap_or_default()).attr("role", "listitem");
        if let Some(attempt) = daily::attempt(history, day) {
            cell.class("played").text("points", attempt.score).toggle("relaxed", attempt.relaxed);
        }
    }
}

fn medals(shell: &Shell, stage: &Stage) {
    let (list, mut won, mut all) = (stage.part(".medals"), 0_u32, 0_u32);
    for game in minigames::every() {
        let Standing { best, medal } = of_game(shell, game);
        (won, all) = (won + u32::from(medal.is_some()), all + 1);
        let (item, medal) = (list.group("won").attr("role", "listitem"), medal.unwrap_or("no"));
        item.group("medal").class(medal).attr("role", "img").label(format!("{medal} medal"));
        item.text("game", game.id).text("points", best);
    }
    stage.part(".tally").write(format!("Medals: {won} of {all}"));
}
