//! Taking the save out as a file, opening a file or a pasted text, and erasing.

use crate::links::{self, brought::Brought};
use crate::menu::{confirm, tell};
use crate::save::{OwnRun, file};
use crate::{arcade, outro, round, settings, shell::Shell};
use minigames::common::Question;
use promenade::screen::Unopened;

/// UTF-16 takes two bytes a character.
const MOST_BYTES: u32 = 2 * links::MOST_CHARACTERS as u32;
const TOO_LARGE: &str =
    "That file is over the limit of 16 MB, so it is not a save, a replay or a level.";
const MERGED: &str = "You now have the better of every record in both saves.";
const UNSAVED: &str = "The save is merged in for this visit, but this browser will not store all of it. Keep your copy.";

pub type Opened = Result<String, Unopened>;

/// Returns what to tell the player. A browser does not say whether it allowed a download.
pub fn export(shell: &Shell) -> String {
    let name = format!("only-one-save-{}.txt", shell.screen.date(shell.now().day()));
    shell.screen.download(&name, &file::export(&shell.store));
    format!("Look for {name} in your downloads. If it is not there, use Copy, under Move.")
}

/// Asks for a file.
pub async fn open(shell: &Shell) -> Opened {
    shell.screen.open_file(MOST_BYTES).await
}

/// A save is merged in. Anything else opens as its link would, and may lead to a run.
pub async fn import(shell: &Shell, opened: Opened) -> Option<OwnRun> {
    let merged = match opened.map(|text| Brought::read(&text)) {
        Err(Unopened::Cancelled) => return None,
        Err(Unopened::TooLarge) => Err(TOO_LARGE.to_owned()),
        Err(Unopened::Unreadable) => Err("The browser could not read that file.".to_owned()),
        Ok(Err(complaint)) => Err(complaint),
        Ok(Ok(Brought::Save(code))) => file::import(&shell.store, &code),
        Ok(Ok(Brought::Replay(run))) => return outro::of_replay(shell, run).await,
        Ok(Ok(Brought::Challenge(link))) => return outro::of_challenge(shell, link).await,
        Ok(Ok(Brought::Round(recording))) => {
            round::over_and_over(shell, recording).await;
            return None;
        }
        Ok(Ok(Brought::Level(code))) => {
            arcade::full_length(shell, minigames::find_boss("moon")?, Some(&code)).await;
            return None;
        }
    };
    settings::apply(shell);
    let (title, mood, words) = match merged {
        Ok(()) if shell.store.is_saved() => ("Imported", "cheer", MERGED.to_owned()),
        Ok(()) => ("Not saved", "worried", UNSAVED.to_owned()),
        Err(complaint) => ("Oops!", "slump", complaint + " Your save is untouched."),
    };
    tell(shell, title, mood, &words).await;
    None
}

pub async fn erase(shell: &Shell) {
    let words = "Erase every record, run, replay, level and setting? This cannot be undone.";
    if confirm(shell, Question::new(words, "Erase")).await {
        shell.store.erase();
        settings::apply(shell);
    }
}
