//! The cards that are read and picked from: the title, the pack and the ending.

use super::BOSS;
use super::board::picture;
use super::desk::Mode;
use super::hud::{LEGEND, heart, throw_words};
use super::keeper::{Summary, Waiting};
use super::saved::{Records, RunId};
use super::world::hearts::{MARKS, Mark};
use super::world::{End, Hero, World, data::FLOORS, data::item};
use crate::common::save::{Book, Pace};
use crate::common::*;

const BUTTON: &str = "button small";

#[derive(Clone, Copy)]
pub enum Start {
    Continue(RunId),
    /// Turns the title to one of the runs that are waiting.
    Show(RunId),
    New,
    Done,
}

#[derive(Clone, Copy)]
pub enum Again {
    New,
    Done,
}

/// Shows the run at `place`, if any is waiting.
pub fn title(
    stage: &Stage,
    book: &Book,
    runs: &[Waiting],
    place: usize,
    news: Option<&str>,
) -> Menu<Start> {
    let sheet = stage.layer().group("veil cover").group("sheet").markup(include_str!("title.html"));
    let blurb = sheet.part(".blurb");
    if let Some(run) = runs.get(place) {
        describe(blurb.clear().class("waiting"), run);
    }
    if let Some(news) = news.or(book.is_practice().then_some("This is practice: nothing is kept."))
    {
        sheet.text("aside", news).attr("role", "status");
    }
    legend(sheet, &MARKS[1..7]);
    records(sheet, book);

    let (menu, ways) = (Menu::new(stage, Start::Done), sheet.group("ways"));
    let offer = |name, words, start| menu.offer(ways.button(BUTTON, words), name, start);
    let resume = runs.get(place).map(|run| offer("continue", "Continue", Start::Continue(run.id)));
    let new = offer("new", "New run", Start::New);
    resume.unwrap_or(new).attr("data-first", "");
    offer("done", "Done", Start::Done);
    if runs.len() > 1 {
        let words = format!("Other run ({} of {})", place + 1, runs.len());
        let next = Start::Show(runs[(place + 1) % runs.len()].id);
        menu.offer(ways.button(BUTTON, words), "other", next);
    }
    menu
}

fn describe(panel: Node, Waiting { pace, hero, .. }: &Waiting) {
    let (floor, name) = (hero.depth + 1, FLOORS[hero.depth].name);
    panel.text("", format!("Your run waits on floor {floor}: {name}"));
    let row = panel.group("hearts");
    for &mark in &hero.hearts.0 {
        heart(row, mark);
    }
    if *pace == Pace::Relaxed {
        panel.text("aside", "It counts at the Relaxed pace.");
    }
}

pub fn ending(stage: &Stage, book: &Book, world: &World, summary: Summary) -> Menu<Again> {
    let (Hero { depth, kills, turns, .. }, score) = (&world.hero, summary.score);
    let (art, fate) = match world.end {
        Some(End::Slain(killer)) => ("tomb", format!("{killer} took your last heart")),
        _ => ("hero", "Zero is no more. One remains!".to_owned()),
    };
    let total =
        if summary.is_best { format!("New best! {score}") } else { format!("Score {score}") };
    let sheet = stage.layer().group("veil cover").group("sheet");
    sheet.sprite(art);
    sheet.text("shout fate", fate);
    sheet.text("shout total", total);
    sheet.text("", format!("Floor {}, {kills} slain, {turns} turns", depth + 1));
    if summary.pace == Pace::Relaxed {
        sheet.text("aside", "It counts at the Relaxed pace.");
    }
    records(sheet, &Book { pace: summary.pace, ..book.clone() });

    let (menu, ways) = (Menu::new(stage, Again::Done), sheet.group("ways"));
    menu.offer(ways.button(BUTTON, "New run"), "new", Again::New);
    menu.offer(ways.button(BUTTON, "Done"), "done", Again::Done);
    menu
}

/// Resolves with what the hero is to do next, and takes the card away.
pub async fn pack(stage: &Stage, world: &World) -> Mode {
    let veil = stage.layer().group("veil pack");
    let (menu, sheet) = (Menu::new(stage, Mode::Walk), veil.group("sheet"));
    let has_target = world.target(0) != 0;
    for (slot, held) in world.hero.pack.iter().map(|&index| item(index)).enumerate() {
        let row = sheet.group("held").attr("role", "group").label(held.look.name);
        picture(row, &held.look);
        row.text("", held.look.name);
        let wear = row.button(BUTTON, if held.adds { "Add" } else { "Paint" });
        for &mark in held.hearts {
            heart(wear, mark);
        }
        menu.offer(wear, format!("use-{slot}"), Mode::Use(slot));
        let throw = row.button(BUTTON, throw_words(held, world));
        menu.offer(throw, format!("throw-{slot}"), Mode::Throw(slot));
        if !has_target {
            throw.retire();
        }
    }
    legend(sheet, &MARKS[1..]);
    let ways = sheet.group("ways");
    if world.hero.pack.is_empty() {
        ways.text("aside", "Your pack is empty.");
    } else if !has_target {
        ways.text("aside", "No monster is in sight to throw at.");
    }
    menu.offer(ways.button("button small sun", "Close"), "close", Mode::Walk);
    let mode = menu.next().await;
    veil.remove();
    mode
}

fn legend(sheet: Node, marks: &[Mark]) {
    let legend = sheet.group("legend");
    for &mark in marks {
        let ([_, name, meaning], entry) = (LEGEND[mark as usize], legend.group(""));
        heart(entry, mark);
        entry.text("", format!("{name}: {meaning}"));
    }
}

fn records(sheet: Node, book: &Book) {
    let (row, records) = (sheet.group("records"), book.store.read::<Records>());
    row.text("", format!("Best {}", book.record(BOSS.round.id).best));
    row.text("", format!("Deepest floor {}", records.feats.at(book.pace).deepest_floor));
    row.text("", format!("Wins {}", records.wins(book.pace)));
}
