//! One level of the shelf: play it, edit it, send it or delete it.

use super::card::Card;
use super::page::{self, Puzzle};
use super::picture::Picture;
use super::recorder;
use super::saved::{Attempt, Postcard, Shelf};
use super::script::Page;
use super::send::{self, News, Way};
use super::tool::Tool;
use crate::common::*;
use std::rc::Rc;

const HOW_TO_PLAY: &str = "Draw lines to roll the moon through every star. Then press Go.";
pub const WON: &str = "Every star! Now draw a level, and send it to a friend.";

#[derive(Clone, Copy)]
enum Wish {
    Play,
    Edit,
    Delete,
    Back,
}

#[derive(Clone, Copy)]
enum Command {
    Send(Way),
    Go(Wish),
}

fn title(postcard: &Postcard) -> &'static str {
    if postcard.is_yours() { "Your level" } else { "A friend's level" }
}

/// Resolves with whether it was won. One with no stars cannot be played.
pub async fn play(screen: &Screen, visit: &Visit<'_>, postcard: &Postcard) -> bool {
    let page =
        &Page { drawing: postcard.drawing(), tip: HOW_TO_PLAY.to_owned(), ..Page::default() };
    let puzzle = Puzzle { page, attempt: Attempt::at_level(visit.own, postcard), exit: Tool::Back };
    !page.drawing.stars.is_empty() && page::play(screen, visit, title(postcard), puzzle, drop).await
}

/// Resolves when the player is back at the shelf.
pub async fn open(screen: &Screen, visit: &Visit<'_>, postcard: Rc<Postcard>) -> Option<News> {
    let shelf = Shelf(visit.own);
    let about = shelf.latest(postcard);
    let words = match ask(screen, visit, &about).await {
        Wish::Play => play(screen, visit, &about).await.then_some(WON),
        Wish::Edit => {
            return recorder::run(screen, visit, Some(shelf.latest(about)))
                .await
                .map(News::back_from);
        }
        Wish::Delete if shelf.delete(&about) => Some("That level is deleted."),
        Wish::Delete => Some("Another tab has drawn on that level, so it stays."),
        Wish::Back => None,
    };
    Some(News { about, words })
}

/// Sends the level as often as asked, and resolves with any other wish.
async fn ask(screen: &Screen, visit: &Visit<'_>, postcard: &Postcard) -> Wish {
    let (card, drawing) =
        (Card::new(screen, visit, title(postcard), Command::Go(Wish::Back)), postcard.drawing());
    let is_won = Attempt::at_level(visit.own, postcard).is_won();
    if !visit.own.is_saved() {
        card.warn(send::NOT_KEPT);
    } else if drawing.stars.is_empty() {
        card.say("It needs a star before it can be played.");
    } else {
        card.say(if is_won { "You have won it." } else { "You have yet to win it." });
    }
    let edit = if postcard.is_yours() { "Edit" } else { "Edit a copy" };
    if drawing.stars.is_empty() {
        card.lead("edit", edit, Command::Go(Wish::Edit));
    } else {
        card.lead("play", "Play", Command::Go(Wish::Play));
        card.offer("edit", edit, Command::Go(Wish::Edit));
    }
    send::offer(&card, &drawing, Command::Send);
    card.offer("delete", "Delete", Command::Go(Wish::Delete)).class("tomato");
    card.offer("back", "Shelf", Command::Go(Wish::Back));
    let frame = card.body().group("postcard");
    let picture = Picture::large(frame);
    if is_won {
        frame.sprite("seal");
    }
    let choice = async {
        loop {
            match card.next().await {
                Command::Send(way) => card.say(&send::send(screen, &drawing, way).await),
                Command::Go(Wish::Delete) if !may_delete(screen).await => {}
                Command::Go(wish) => return wish,
            }
        }
    };
    alongside(choice, picture.paint(&drawing)).await
}

async fn may_delete(screen: &Screen) -> bool {
    Question::new("This level will be gone from your shelf for good.", "Delete it")
        .ask(screen)
        .await
}
