//! Keeping the save from being lost with its browser: persistent storage, installing, and copies.

pub mod transfer;

use crate::menu::{Page, Share};
use crate::save::{Latest, OwnRun, Reminders, file};
use crate::shell::Shell;
use minigames::common::save::{Scores, Section, Store};
use minigames::saved;
use promenade::prelude::*;

/// A browser that said no may say yes once the game has been played more, or installed.
const DAYS_BETWEEN_ASKING: u32 = 7;
/// Records in this many games are worth keeping, as one finished run is.
const GAMES_WORTH_KEEPING: usize = 8;
const PASTE: &str = r#"<textarea class="panel pasted" rows="5" spellcheck="false" autocapitalize="off"
    aria-label="The text to open" placeholder="Paste here"></textarea>"#;

#[derive(Clone, Copy)]
enum Choice {
    Install,
    Export,
    Copy,
    Paste,
    Back,
}

/// Asks the browser to keep the save, once there is something to lose.
pub fn secure(shell: &Shell) {
    let (store, today) = (&shell.store, shell.now().day());
    let asked_on = store.read::<Reminders>().asked_on;
    let is_due = asked_on
        .map_or_else(|| is_worth_keeping(store), |day| day.abs_diff(today) >= DAYS_BETWEEN_ASKING);
    if is_due && !shell.book().is_practice() {
        shell.screen.ask_to_persist();
        store.change(|reminders: &mut Reminders| reminders.asked_on = Some(today));
    }
}

/// True once, when there is first something to lose.
pub fn take_offer(shell: &Shell) -> bool {
    let take = |reminders: &mut Reminders| {
        reminders.asked_on.is_some() && !std::mem::replace(&mut reminders.has_offered_backup, true)
    };
    !shell.book().is_practice() && shell.store.change(take)
}

fn is_worth_keeping(store: &Store) -> bool {
    let scores = store.read::<Scores>();
    scores.0.len() >= GAMES_WORTH_KEEPING
        || scores.0.keys().any(|game| minigames::find_boss(game).is_some())
        || store.item::<Latest>(Latest::RUN).is_some()
        || saved::Moon::read(store).shelf.iter().any(|level| level.is_yours())
}

/// Resolves with a run if something pasted leads to one, or with none on Back.
pub async fn page(shell: &Shell) -> Option<OwnRun> {
    loop {
        match choose(shell).await {
            Choice::Copy => {
                let text = file::export(&shell.store);
                let about = "In the other browser or the app, open Records, then Move or install, then Paste.";
                let share = Share { title: "Your save", about, ..Share::default() };
                share.offer(shell, &|_| text.clone()).await;
            }
            Choice::Paste => {
                let Some(text) = paste(shell).await else { continue };
                if let Some(run) = transfer::import(shell, Ok(text)).await {
                    return Some(run);
                }
            }
            Choice::Install | Choice::Export | Choice::Back => return None,
        }
    }
}

/// Resolves with a button that leads off the page.
async fn choose(shell: &Shell) -> Choice {
    let page = Page::sheet(shell, "keep", "Keep it safe", Choice::Back);
    let body = page.body().markup(include_str!("keep.html"));
    body.part(".host").sprite("uno").class("calm");
    let buttons = [
        ("install", Choice::Install),
        ("export", Choice::Export),
        ("copy", Choice::Copy),
        ("paste", Choice::Paste),
    ];
    for (name, choice) in buttons {
        page.menu.bind(body, name, choice);
    }
    loop {
        match page.next().await {
            // The loader holds the browser's offer, which may come before the program does.
            Choice::Install => shell.screen.mark("install", "wanted"),
            Choice::Export => _ = body.part(".backup").write(transfer::export(shell)),
            choice => return choice,
        }
    }
}

async fn paste(shell: &Shell) -> Option<String> {
    let page = Page::sheet(shell, "share", "Paste", false);
    page.body().sprite("uno").class("calm");
    page.body()
        .text("lead", "A save, a replay, a challenge or a level. A save is added to this one.");
    let field = page.body().markup(PASTE).part("textarea");
    page.lead("Open", "open", true);
    page.next().await.then(|| field.typed())
}
