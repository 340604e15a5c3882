//! The score, the rounds, and what can be done with a run that is over.

mod finish;
mod recap;
mod score;

pub use finish::{Finish, Standing};

use crate::links::challenge::{Challenge, can_be_made};
use crate::menu::Page;
use crate::modes::{challenge, daily, party};
use crate::round::{hang_pictures, tile};
use crate::run::{Mode, Run};
use crate::save::OwnRun;
use crate::{music, shell::Shell, viewer};
use promenade::prelude::*;

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Beat,
    Challenge,
    Boast(u32),
    Replay,
    Round(usize),
    Menu,
}

/// Resolves with the next run, or with none for the title.
pub async fn outro(shell: &Shell, finish: &Finish) -> Option<OwnRun> {
    let (run, mut is_news) = (&finish.run, true);
    if let Mode::Party(names) = &run.mode {
        return if party::podium(shell, run, names).await {
            party::invite(shell).await
        } else {
            None
        };
    }
    loop {
        match show(shell, finish, std::mem::take(&mut is_news)).await {
            Choice::Again if run.mode == Mode::OneLife => {
                return Some(shell.new_run(Mode::OneLife));
            }
            Choice::Again => return Some(shell.new_run(Mode::Marathon(run.mode.difficulty()))),
            Choice::Beat => {
                let is_old = |turn: &crate::run::Turn| {
                    turn.game().is_some_and(|game| game.revision != turn.ticket.revision)
                };
                if let Some(own) = challenge::accept(shell, run, run.turns.iter().any(is_old)).await
                {
                    return Some(own);
                }
            }
            Choice::Challenge => challenge::send(shell, run).await,
            Choice::Boast(day) => daily::boast(shell, day, run, finish.score).await,
            Choice::Replay => viewer::offer(shell, run, finish.standing.is_own()).await,
            Choice::Round(index) => recap::round(shell, run, index, finish.standing.is_own()).await,
            Choice::Menu => return None,
        }
    }
}

/// Plays a run from a link or a file, and then shows its outro.
pub async fn of_replay(shell: &Shell, mut run: Run) -> Option<OwnRun> {
    viewer::recompute(shell, &mut run).await?;
    viewer::watch(shell, &run, 0..run.begun(), false).await;
    outro(shell, &Finish::new(run, Standing::Watched)).await
}

/// Shows how a challenge came out if the link is its answer, and else offers to play it.
pub async fn of_challenge(shell: &Shell, link: Challenge) -> Option<OwnRun> {
    match challenge::head_to_head(&shell.store, &link) {
        Some(run) => outro(shell, &Finish::new(run, Standing::Answer)).await,
        None => challenge::accept(shell, &link.run, link.has_other_rules).await,
    }
}

async fn show(shell: &Shell, finish: &Finish, is_news: bool) -> Choice {
    let Finish { run, score, standing } = finish;
    let page = Page::new(shell, "outro", include_str!("outro.html"), Choice::Menu);
    shell.screen.mark("score", *score);
    shell.screen.audio().play(&music::OUTRO);

    let (menu, buttons) = (&page.menu, page.stage().part(".buttons"));
    let (words, name, choice) = match run.mode {
        _ if *standing == Standing::Watched && can_be_made(run) => {
            ("Beat it!", "beat", Choice::Beat)
        }
        Mode::Daily(day) if standing.is_own() => ("Share", "boast", Choice::Boast(day)),
        _ => ("One more!", "again", Choice::Again),
    };
    menu.offer(buttons.button("button sun", words), name, choice).attr("data-first", "");
    if can_be_made(run) && standing.is_own() {
        let words = if run.mode.rival().is_some() { "Send back" } else { "Challenge" };
        menu.offer(buttons.button("button small", words), "challenge", Choice::Challenge);
    }
    if run.turns.iter().any(|turn| turn.inputs().is_some()) && *standing != Standing::Answer {
        menu.offer(buttons.button("button small", "Replay"), "replay", Choice::Replay);
    }
    menu.offer(buttons.button("button small", "Menu"), "menu", Choice::Menu);
    let recap = page.stage().part(".recap");
    let tiles: Vec<Node> = (0..run.turns.len())
        .map(|index| tile(menu, recap, run, index, Choice::Round(index)))
        .collect();

    let present = score::present(shell, page.stage(), &tiles, finish, is_news);
    let pictures = hang_pictures(&shell.kits, recap, run, tiles.len());
    let choice = alongside(alongside(page.next(), present), pictures);
    shell.skippable(&shell.book(), choice).await.unwrap_or(Choice::Again)
}
