//! The shelf as the player sees it: a picture of each level, and the ways to get another.

use super::card::Card;
use super::picture::Picture;
use super::saved::{Attempt, Postcard, Shelf};
use super::send::{self, News};
use super::{level, recorder};
use crate::common::*;
use std::rc::Rc;

/// A shelf with fewer levels than this shows the places that are still to be filled.
const LEAST_PLACES: usize = 6;

#[derive(Clone)]
enum Wish {
    Look(Rc<Postcard>),
    Draw,
    Announce(News),
    Back,
}

#[derive(Clone)]
enum Command {
    OpenFile,
    Go(Wish),
}

/// Resolves when the player goes back to the letter.
pub async fn browse(screen: &Screen, visit: &Visit<'_>, mut news: Option<News>) {
    loop {
        news = match show(screen, visit, news).await {
            Wish::Look(postcard) => level::open(screen, visit, postcard).await,
            Wish::Draw => recorder::run(screen, visit, None).await.map(News::back_from),
            Wish::Announce(received) => Some(received),
            Wish::Back => return,
        };
    }
}

async fn show(screen: &Screen, visit: &Visit<'_>, news: Option<News>) -> Wish {
    let card = Card::new(screen, visit, "Level shelf", Command::Go(Wish::Back));
    let postcards = Shelf(visit.own).postcards();
    card.stage.wear(super::text(visit, "gallery.css"), "");
    card.stage.layer().class("shelf");
    let words = news.as_ref().and_then(|news| news.words);
    match words {
        _ if !visit.own.is_saved() => card.warn(send::NOT_KEPT),
        Some(words) => card.say(words),
        _ if postcards.is_empty() => {
            card.say("Draw a level for a friend. Theirs land here too, from a link or a file.")
        }
        _ => card.say("Pick a level to play, edit or send."),
    }
    card.offer("open", "Open file", Command::OpenFile);
    card.offer("back", "Pages", Command::Go(Wish::Back));

    let planks = card.body().group("planks");
    let fresh =
        card.menu.offer(planks.button("postcard fresh", ""), "new", Command::Go(Wish::Draw));
    fresh.group("picture").sprite("icon-plus");
    fresh.text("caption", "New level");
    let (mut first, mut pictures) = (fresh, Vec::new());
    let last_seen = news.as_ref().map(|news| news.about.id());
    for postcard in &postcards {
        let (button, picture) = stand(planks, visit, postcard);
        card.menu.offer(button, postcard.id(), Command::Go(Wish::Look(postcard.clone())));
        pictures.push((picture, postcard));
        if last_seen == Some(postcard.id()) {
            first = button.class("latest");
        }
    }
    planks.group("ornament").sprite("cat");
    (postcards.len()..LEAST_PLACES).for_each(|_| _ = planks.group("vacant").sprite("glint"));
    first.attr("data-first", "");
    // A level that has only been looked at is found again. News is at the top, where it can be read.
    if news.is_some() && words.is_none() {
        first.scroll_into_view();
    }

    let painter = async {
        // The small ones first, so that a vast one keeps no other waiting.
        pictures.sort_by_key(|(_, postcard)| postcard.bytes());
        let mut painted = 0;
        for (picture, postcard) in &pictures {
            picture.paint_after(&mut painted, &postcard.drawing()).await;
        }
    };
    alongside(choose(screen, visit, &card), painter).await
}

/// Stands a level on the shelf, with its picture yet to be painted.
fn stand<'s>(planks: Node<'s>, visit: &Visit, postcard: &Postcard) -> (Node<'s>, Picture<'s>) {
    let is_won = Attempt::at_level(visit.own, postcard).is_won();
    let button = planks.button("postcard", "").toggle("friends", !postcard.is_yours());
    let picture = Picture::small(button);
    button.text("caption", if postcard.is_yours() { "Yours" } else { "A friend's" });
    if is_won {
        button.sprite("seal").attr("role", "img").label("Won");
    }
    (button, picture)
}

async fn choose(screen: &Screen, visit: &Visit<'_>, card: &Card<Command>) -> Wish {
    let mut command = card.next().await;
    loop {
        if let Command::Go(wish) = command {
            return wish;
        }
        // Older browsers never report that the chooser was closed, so the buttons stay alive.
        command = match race(card.next(), send::receive_file(screen, visit)).await {
            Either::Left(command) => command,
            Either::Right(Ok(news)) => return Wish::Announce(news),
            Either::Right(Err(cause)) => {
                card.warn(cause);
                card.next().await
            }
        };
    }
}
