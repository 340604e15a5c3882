//! The letter: its contents, its pages in order, and its ending.

use super::card::Card;
use super::page::{self, Puzzle};
use super::saved::{Attempt, Progress};
use super::script::Page;
use super::tool::Tool;
use crate::common::save::Book;
use crate::common::*;

#[derive(Clone, Copy)]
pub enum Wish {
    Contents,
    /// From the page with this number on.
    Read(u8),
    Shelf,
    Leave,
}

pub async fn contents(screen: &Screen, visit: &Visit<'_>, pages: &[Page]) -> Wish {
    let (progress, pace) = (visit.book.store.read::<Progress>(), visit.book.pace);
    let (numbers, total) = (1..=pages.len() as u8, progress.total(pace));
    // An import can bring pages together that add up to more than either save's score.
    if total > visit.best() {
        visit.score(total);
    }
    let card = Card::new(screen, visit, "Moon", Wish::Leave);
    card.say(&match total {
        0 if progress.is_solved(1) => {
            "Pages won at Relaxed are open. Win them again for points.".to_owned()
        }
        0 => "The moon has brought you a letter.".to_owned(),
        total => format!("{total} points. Few lines and no hint earn a star."),
    });
    let unsolved = numbers.clone().find(|&number| !progress.is_solved(number));
    let unscored = numbers.clone().find(|&number| progress.points(pace, number) == 0);
    card.lead("read", "Read on", Wish::Read(unsolved.or(unscored).unwrap_or(1)));
    card.offer("shelf", "Level shelf", Wish::Shelf);
    card.offer("back", "Arcade", Wish::Leave);

    let grid = card.body().group("pages");
    for number in numbers {
        let (points, button) = (progress.points(pace, number), grid.button("button small", number));
        button.toggle("mint", points > 0).label(format!("Page {number}, {points} points"));
        if points == page::FULL_POINTS {
            button.sprite("star");
        }
        card.menu.offer(button, format!("page-{number}"), Wish::Read(number));
        if !progress.is_open(number) {
            button.retire();
        }
    }
    card.choose(visit).await
}

pub async fn read(screen: &Screen, visit: &Visit<'_>, pages: &[Page], first: u8) -> Wish {
    for (page, number) in pages.iter().zip(1..).skip_while(|&(_, number)| number < first) {
        let puzzle = Puzzle {
            page,
            attempt: Attempt::at_page(&visit.book.store, number),
            exit: Tool::Pages,
        };
        let title = format!("{number} / {}", pages.len());
        if !page::play(screen, visit, &title, puzzle, |points| keep(visit, number, points)).await {
            return Wish::Contents;
        }
    }
    let card = Card::new(screen, visit, &format!("{} points", total(visit)), Wish::Contents);
    let words: String = pages.iter().map(|page| page.words.as_str()).collect();
    card.body().text("panel", words);
    card.lead("leave", "Good night", Wish::Leave);
    card.offer("back", "Pages", Wish::Contents);
    card.choose(visit).await
}

fn keep(visit: &Visit, number: u8, points: u32) {
    let Book { store, pace } = visit.book;
    store.change(|progress: &mut Progress| progress.note(*pace, number, points));
    visit.score(total(visit));
}

fn total(visit: &Visit) -> u32 {
    visit.book.store.read::<Progress>().total(visit.book.pace)
}
