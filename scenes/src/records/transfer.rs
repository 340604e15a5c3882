//! Taking the save out as a file, bringing one in, and erasing it.

use crate::links::{self, Filed};
use crate::menu::{confirm, tell};
use crate::save::{OwnRun, file};
use crate::{outro, settings, shell::Shell};
use minigames::common::Question;
use promenade::screen::Unopened;

/// UTF-16 takes two bytes a character.
const MOST_BYTES: u32 = 2 * links::MOST_CHARACTERS as u32;

pub type Opened = Result<String, Unopened>;

pub fn export(shell: &Shell) {
    let name = format!("only-one-save-{}.txt", shell.screen.date(shell.now().day()));
    shell.screen.download(&name, &file::export(&shell.store));
}

/// Asks for a file.
pub async fn open(shell: &Shell) -> Opened {
    shell.screen.open_file(MOST_BYTES).await
}

/// A save is merged in. A replay is watched, and may lead to a run.
pub async fn import(shell: &Shell, opened: Opened) -> Option<OwnRun> {
    let read = match opened.map(|text| links::in_file(&text)) {
        Err(Unopened::Cancelled) => return None,
        Err(Unopened::TooLarge) => Err(links::complaint("file", None)),
        Err(Unopened::Unreadable) => Err("The browser could not read that file.".to_owned()),
        Ok(None) => Err("That file is not a save or a replay of Only One.".to_owned()),
        Ok(Some(Filed::Save(code))) => file::import(&shell.store, &code),
        Ok(Some(Filed::Replay(code))) => match links::watch::open(&code) {
            Ok(run) => return outro::of_replay(shell, run).await,
            Err(complaint) => Err(complaint),
        },
    };
    settings::apply(shell);
    let (title, mood, words) = match read {
        Ok(()) if shell.store.is_saved() => ("Imported", "cheer", MERGED.to_owned()),
        Ok(()) => ("Not saved", "worried", UNSAVED.to_owned()),
        Err(complaint) => ("Oops!", "slump", complaint + " Your save is untouched."),
    };
    tell(shell, title, mood, &words).await;
    None
}

const MERGED: &str = "You now have the better of every record in both saves.";
const UNSAVED: &str = "The file is merged in for this visit, but this browser will not store all of it. Keep the file.";

pub async fn erase(shell: &Shell) {
    let words = "Erase every record, run, replay, level and setting? This cannot be undone.";
    if confirm(shell, Question::new(words, "Erase")).await {
        shell.store.erase();
        settings::apply(shell);
    }
}
