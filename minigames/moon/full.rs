//! The whole game: the letter's pages in order, its ending, and levels from elsewhere.

use super::drawing::Drawing;
use super::menu::Menu;
use super::script::{self, Page};
use super::{file, page, recorder};
use crate::common::*;

enum Wish {
    Read(usize),
    Record,
    Leave,
}

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    let text = |name| str::from_utf8(visit.kit.file(name)).unwrap_or_default();
    let pages = script::read(text("letter.txt"), text("glyphs.txt"));
    if let Some(code) = visit.code {
        play_shared(screen, visit, code).await;
    }
    loop {
        match contents(screen, visit, pages.len()).await {
            Wish::Read(first) => {
                if read(screen, visit, &pages, first).await.is_some() {
                    return ending(screen, visit, &pages).await;
                }
            }
            Wish::Record => recorder::run(screen, visit).await,
            Wish::Leave => return,
        }
    }
}

fn record_name(index: usize) -> String {
    format!("page{}", index + 1)
}

/// The best points on each page: 0 for one that is yet to be won.
fn bests(visit: &Visit, count: usize) -> Vec<u32> {
    (0..count).map(|index| visit.memory.most(&record_name(index))).collect()
}

async fn contents(screen: &Screen, visit: &Visit<'_>, count: usize) -> Wish {
    let bests = bests(visit, count);
    let unread = bests.iter().position(|&points| points == 0);
    let words = match bests.iter().sum::<u32>() {
        0 => "The moon has brought you a letter.".to_owned(),
        total => format!("{total} points. Few lines and no hint earn a star."),
    };
    let menu = Menu::new(screen, visit, "Moon", &words);
    let mut buttons = menu.buttons(&["Read on", "Recorder", "Arcade"]);
    for (index, &points) in bests.iter().enumerate() {
        let button = menu.stage.part(".pages").button("button small", index + 1);
        button.toggle("mint", points > 0).label(format!("Page {}, {points} points", index + 1));
        if points == page::FULL_POINTS {
            button.sprite("star");
        }
        buttons.push(if index > unread.unwrap_or(count) { button.retire() } else { button });
    }
    match menu.choose(visit, &buttons).await {
        0 => Wish::Read(unread.unwrap_or(0)),
        1 => Wish::Record,
        2 => Wish::Leave,
        index => Wish::Read(index - 3),
    }
}

/// Plays from one page to the last, unless the player leaves.
async fn read(screen: &Screen, visit: &Visit<'_>, pages: &[Page], first: usize) -> Option<()> {
    for (index, page) in pages.iter().enumerate().skip(first) {
        let title = format!("{} / {}", index + 1, pages.len());
        let points = page::play(screen, visit, page, &title).await?;
        visit.memory.raise(&record_name(index), points);
        visit.memory.score(bests(visit, pages.len()).iter().sum());
    }
    Some(())
}

async fn ending(screen: &Screen, visit: &Visit<'_>, pages: &[Page]) {
    let letter: String = pages.iter().map(|page| page.words.as_str()).collect();
    let title = format!("{} points", bests(visit, pages.len()).iter().sum::<u32>());
    let menu = Menu::new(screen, visit, &title, &letter);
    menu.stage.part("p").class("panel");
    menu.choose(visit, &menu.buttons(&["Good night"])).await;
}

async fn play_shared(screen: &Screen, visit: &Visit<'_>, code: &str) {
    const LOST: &str = "Lost in the post";
    let (title, words) = match file::decode(code) {
        Ok(drawing) if drawing.stars.is_empty() => (LOST, "That level has no stars."),
        Ok(drawing) => match try_out(screen, visit, drawing).await {
            true => ("Every star!", "The recorder lets you draw one back."),
            false => return,
        },
        Err(cause) => (LOST, cause),
    };
    let menu = Menu::new(screen, visit, title, words);
    menu.choose(visit, &menu.buttons(&["OK"])).await;
}

/// Plays a level that is no part of the letter, and says whether it was won.
pub async fn try_out(screen: &Screen, visit: &Visit<'_>, drawing: Drawing) -> bool {
    page::play(screen, visit, &Page { drawing, ..Page::default() }, "Postcard").await.is_some()
}
