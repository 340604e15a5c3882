//! The whole game: the letter's pages in order, its ending, and levels from elsewhere.

use super::drawing::Drawing;
use super::menu::Menu;
use super::script::{self, Page};
use super::{file, music, page, recorder};
use crate::common::*;

enum Wish {
    Read(usize),
    Record,
    Leave,
}

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    let text = |name| str::from_utf8(visit.kit.file(name)).unwrap_or_default();
    let pages = script::read(text("letter.txt"), text("glyphs.txt"));
    #[cfg(feature = "bots")]
    if visit.code == Some("replays") {
        return super::replays::compare(screen, visit, &pages).await;
    }
    screen.audio().play(&music::LULLABY);
    if let Some(code) = visit.code {
        play_shared(screen, visit, code).await;
    }
    'contents: loop {
        let first = match contents(screen, visit, pages.len()).await {
            Wish::Read(first) => first,
            Wish::Record => {
                recorder::run(screen, visit).await;
                continue;
            }
            Wish::Leave => return,
        };
        for (index, page) in pages.iter().enumerate().skip(first) {
            let title = format!("{} / {}", index + 1, pages.len());
            let Some(points) = page::play(screen, visit, page, &title).await else {
                continue 'contents;
            };
            visit.memory.raise(&record_name(index), points);
            visit.memory.score(total(visit, pages.len()));
        }
        let letter = pages.iter().fold(String::new(), |letter, page| letter + &page.words);
        let title = format!("{} points", total(visit, pages.len()));
        let ending = Menu::new(screen, visit, &title, &letter);
        ending.stage.part("p").class("panel");
        return ending.dismiss(visit, "Good night").await;
    }
}

fn record_name(index: usize) -> String {
    format!("page{}", index + 1)
}

/// The best points on a page: 0 for one that is yet to be won.
fn best(visit: &Visit, index: usize) -> u32 {
    visit.memory.most(&record_name(index))
}

fn total(visit: &Visit, count: usize) -> u32 {
    (0..count).map(|index| best(visit, index)).sum()
}

async fn contents(screen: &Screen, visit: &Visit<'_>, count: usize) -> Wish {
    let unread = (0..count).find(|&index| best(visit, index) == 0);
    let words = match total(visit, count) {
        0 => "The moon has brought you a letter.".to_owned(),
        total => format!("{total} points. Few lines and no hint earn a star."),
    };
    let menu = Menu::new(screen, visit, "Moon", &words);
    let mut buttons = menu.buttons(&["Read on", "Recorder", "Arcade"]);
    for index in 0..count {
        let points = best(visit, index);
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
    Menu::new(screen, visit, title, words).dismiss(visit, "OK").await;
}

/// Plays a level that is no part of the letter, and says whether it was won.
pub async fn try_out(screen: &Screen, visit: &Visit<'_>, drawing: Drawing) -> bool {
    page::play(screen, visit, &Page { drawing, ..Page::default() }, "Postcard").await.is_some()
}
