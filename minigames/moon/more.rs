//! The recorder's other commands.

use super::card::Card;
use super::drawing::Drawing;
use super::file;
use super::picture::Picture;
use super::send::{self, Way};
use crate::common::*;

/// What the recorder is to do.
#[derive(Clone, Copy)]
pub enum Next {
    Draw,
    Replay,
    Flip,
    Clear,
    Shelf,
}

#[derive(Clone, Copy)]
enum Command {
    Send(Way),
    Go(Next),
}

pub async fn ask(screen: &Screen, visit: &Visit<'_>, drawing: &Drawing) -> Next {
    let card = Card::new(screen, visit, "Recorder", Command::Go(Next::Draw));
    let is_blank = file::is_blank(drawing);
    if is_blank {
        card.say("What you draw is kept on your shelf.");
    } else if visit.own.is_saved() {
        card.say("It is kept on your shelf as you draw.");
    } else {
        card.warn(send::NOT_KEPT);
    }
    card.lead("back", "Draw on", Command::Go(Next::Draw)).class("wide");
    card.offer("flip", "Flip gravity", Command::Go(Next::Flip));
    if !is_blank {
        card.offer("replay", "Replay", Command::Go(Next::Replay));
        card.offer("clear", "Clear", Command::Go(Next::Clear)).class("tomato");
        send::offer(&card, drawing, Command::Send);
    }
    card.offer("shelf", "Shelf", Command::Go(Next::Shelf));
    let picture = Picture::large(card.body().group("postcard"));
    let choice = async {
        loop {
            match card.next().await {
                Command::Send(way) => card.say(&send::send(screen, drawing, way).await),
                Command::Go(Next::Clear) if !may_clear(screen).await => {}
                Command::Go(next) => return next,
            }
        }
    };
    alongside(choice, picture.paint(drawing)).await
}

async fn may_clear(screen: &Screen) -> bool {
    let words = "This wipes the level. Undo brings it back only until you leave the recorder.";
    Question::new(words, "Clear it").ask(screen).await
}
