//! One marathon for each date of the player's calendar, the same for everyone, with one attempt.

use crate::menu::{Page, Share};
use crate::round::Grade;
use crate::run::{Mode, Run};
use crate::save::{Attempt, Dailies, OwnRun};
use crate::shell::Shell;
use minigames::common::save::Pace;
use promenade::prelude::*;

const DAYS_SHOWN: u32 = 7;

/// Resolves with today's run, be it new, half played or over, or with none on Back. The day's one
/// attempt is not begun by one tap.
pub async fn offer(shell: &Shell) -> Option<OwnRun> {
    let day = shell.now().day();
    let is_wanted = Attempt::on(&shell.book().store, day).is_some() || invite(shell, day).await;
    is_wanted.then(|| shell.begin(|pace| Run::new(Mode::Daily(day), Rng::new(day).seed(), pace)))
}

async fn invite(shell: &Shell, today: u32) -> bool {
    let page = Page::sheet(shell, "daily", "Daily", false);
    let (body, dailies) = (page.body(), Dailies::read(&shell.store));
    body.sprite("uno").class("cheer");
    body.text("shout name", shell.screen.date(today));
    let panel = body.group("panel week");
    calendar(shell, panel.group("calendar"), &dailies, today, DAYS_SHOWN);
    panel.text(
        "streak",
        match dailies.streak(today, shell.now()) {
            0 => "Play today to begin a streak.".to_owned(),
            days => format!("Play today to make your streak {}.", days + 1),
        },
    );
    let words = match shell.book().pace {
        Pace::Full => "The same twenty rounds for everyone, and one attempt.",
        Pace::Relaxed => {
            "The same twenty rounds for everyone, and one attempt, at your relaxed pace."
        }
    };
    body.text("lead", words);
    page.lead("Play!", "play", true);
    page.next().await
}

/// Fills a grid with some days up to `last_day`, and returns the first.
pub fn calendar(shell: &Shell, grid: Node, dailies: &Dailies, last_day: u32, days: u32) -> u32 {
    let first_day = last_day.saturating_sub(days - 1);
    grid.clear().attr("role", "list");
    for day in first_day..=last_day {
        let date = shell.screen.date(day);
        let cell = grid.text("day", date.get(8..).unwrap_or_default()).attr("role", "listitem");
        if let Some(Attempt { score, pace, .. }) = dailies.0.get(&day) {
            cell.class("played").text("points", *score).toggle("relaxed", *pace == Pace::Relaxed);
        }
    }
    first_day
}

/// Offers the result as a few lines to paste anywhere.
pub async fn boast(shell: &Shell, day: u32, run: &Run, score: u32) {
    let (date, streak) =
        (shell.screen.date(day), Dailies::read(&shell.store).streak(day, shell.now()));
    let pace = if run.pace == Pace::Relaxed { ", relaxed pace" } else { "" };
    let mut text = format!("Only One, daily {date}\n{score} points{pace}, streak {streak}\n");
    for row in run.turns.chunks(5) {
        for turn in row {
            text += ["⭐", "✅", "❌"][Grade::of(turn) as usize];
        }
        text += "\n";
    }
    text += &shell.screen.address_to_share();
    let share =
        Share { title: "Daily", about: "The next one comes at midnight.", ..Share::default() };
    share.offer(shell, &|_| text.clone()).await;
}
