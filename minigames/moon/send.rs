//! Levels on their way out as files and links, and on their way in.

use super::card::Card;
use super::drawing::Drawing;
use super::file;
use super::saved::{Postcard, Shelf};
use crate::common::*;
use promenade::screen::Unopened;
use std::rc::Rc;

const FILE_NAME: &str = "level.moon.txt";
/// Chat programs cut a longer message.
const LONGEST_SAFE_LINK: usize = 2_000;
pub const NOT_KEPT: &str = "Storage is full or off, so new work lasts only while this tab is open. Save file keeps a level.";

#[derive(Clone, Copy)]
pub enum Way {
    Link,
    File,
}

/// The level for the shelf to point out, and what to say of it.
#[derive(Clone)]
pub struct News {
    pub about: Rc<Postcard>,
    pub words: Option<&'static str>,
}

impl News {
    pub fn back_from(about: Rc<Postcard>) -> Self {
        Self { about, words: None }
    }
}

/// Adds a button for each way. The file leads if a chat program would cut the link.
pub fn offer<A: Clone>(card: &Card<A>, drawing: &Drawing, action: fn(Way) -> A) {
    let link = || card.offer("link", "Copy link", action(Way::Link));
    let file = || card.offer("file", "Save file", action(Way::File));
    if link_to(card.stage.screen(), &file::encode(drawing)).len() > LONGEST_SAFE_LINK {
        file().class("mint");
        link();
    } else {
        link();
        file();
    }
}

fn link_to(screen: &Screen, code: &str) -> String {
    format!("{}?scene=arcade&game=moon&code={code}", screen.address_to_share())
}

/// Resolves with what to tell the player.
pub async fn send(screen: &Screen, drawing: &Drawing, way: Way) -> String {
    let code = file::encode(drawing);
    if let Way::File = way {
        screen.download(FILE_NAME, &(code + "\n"));
        // A browser does not say whether it allowed the download.
        return format!(
            "Look for {FILE_NAME} in your downloads. If it is not there, copy the link."
        );
    }
    let link = link_to(screen, &code);
    if drawing.stars.is_empty() {
        "Place a star first.".to_owned()
    } else if link.len() > file::LONGEST_LINK {
        "Too long for a link, which holds 8,000 characters. Save it as a file.".to_owned()
    } else if !screen.copy_text(&link).await {
        format!("Copy this link: {link}")
    } else if link.len() > LONGEST_SAFE_LINK {
        "Link copied. Chat apps may cut one this long, so a file is safer.".to_owned()
    } else {
        "Link copied.".to_owned()
    }
}

/// Puts the level in a code or a link on the shelf. The error is for the player.
pub fn receive(screen: &Screen, visit: &Visit, text: &str) -> Result<News, &'static str> {
    let drawing = file::decode(text)?;
    if file::is_blank(&drawing) {
        return Err(file::EMPTY);
    }
    let (about, is_new) = Shelf(visit.own).receive(&drawing, screen.timestamp());
    let words = if is_new {
        "That level is now on your shelf."
    } else {
        "That level is already on your shelf."
    };
    Ok(News { about, words: Some(words) })
}

/// The same for a file that the player chooses. Dropping it ignores the choice.
pub async fn receive_file(screen: &Screen, visit: &Visit<'_>) -> Result<News, &'static str> {
    match screen.open_file(file::MOST_BYTES).await {
        Ok(text) => receive(screen, visit, &text),
        Err(Unopened::Cancelled) => Err("No file was chosen."),
        Err(Unopened::TooLarge) => Err(file::TOO_LARGE),
        Err(Unopened::Unreadable) => Err("The browser could not read that file."),
    }
}
