//! The whole game: a friend's level if a link brought one, then the letter and the shelf.

use super::card::Card;
use super::letter::{self, Wish};
use super::{gallery, level, music, script, send, text};
use crate::common::*;

pub async fn play(screen: &Screen, visit: &Visit<'_>) {
    let pages = script::read(text(visit, "letter.txt"), text(visit, "glyphs.txt"));
    #[cfg(feature = "bots")]
    if visit.code == Some("replays") {
        return super::replays::compare(screen, visit, &pages).await;
    }
    screen.audio().play(&music::LULLABY);
    let mut wish = match visit.code {
        Some(code) => open_link(screen, visit, code).await,
        None => Wish::Contents,
    };
    loop {
        wish = match wish {
            Wish::Contents => letter::contents(screen, visit, &pages).await,
            Wish::Read(first) => letter::read(screen, visit, &pages, first).await,
            Wish::Shelf => {
                gallery::browse(screen, visit, None).await;
                Wish::Contents
            }
            Wish::Leave => return,
        };
    }
}

async fn open_link(screen: &Screen, visit: &Visit<'_>, code: &str) -> Wish {
    match send::receive(screen, visit, code) {
        Ok(mut news) => {
            if level::play(screen, visit, &news.about).await {
                news.words = Some(level::WON);
            }
            gallery::browse(screen, visit, Some(news)).await;
            Wish::Contents
        }
        Err(cause) => {
            let card = Card::new(screen, visit, "Lost in the post", Wish::Contents);
            card.say(cause);
            card.lead("back", "OK", Wish::Contents);
            card.choose(visit).await
        }
    }
}
