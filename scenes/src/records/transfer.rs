//! Taking the save out as a file, bringing one in, and erasing it.

use super::runs;
use crate::menu::Menu;
use crate::run::Run;
use crate::save::{Data, file};
use crate::{links, settings, shell::Shell, viewer};
use promenade::prelude::*;
use promenade::screen::Unopened;

/// UTF-16 takes two bytes a character.
const MOST_BYTES: u32 = 2 * links::MOST_CHARACTERS as u32;

pub fn export(shell: &Shell) {
    let name = format!("only-one-save-{}.txt", shell.screen.date(shell.screen.today()));
    shell.screen.download(&name, &file::text(&shell.save.read()));
}

/// Asks for a file. A save is merged in. A replay is watched, and may lead to a run.
pub async fn import(shell: &Shell, menu: Menu<'_>) -> Option<Run> {
    // Older browsers do not say when the chooser is closed, so any button ends the wait too.
    let Either::Left(opened) = race(shell.screen.open_file(MOST_BYTES), menu.action()).await else {
        return None;
    };
    drop(menu);
    let read = match opened.as_ref().map(|text| links::in_file(text)) {
        Err(Unopened::Cancelled) => return None,
        Err(Unopened::TooLarge) => Err(links::complaint("file", None)),
        Err(Unopened::Unreadable) => Err("The browser could not read that file.".to_owned()),
        Ok(None) => Err("That file is not a save or a replay of Only One.".to_owned()),
        Ok(Some((true, code))) => file::open(&code).map(|data| merge(shell, &data)),
        Ok(Some((false, code))) => match links::watch::open(&code) {
            Ok(run) => return viewer::open(shell, run).await,
            Err(complaint) => Err(complaint),
        },
    };
    let menu = match read {
        Ok(()) => Menu::message(
            shell,
            "message",
            "Imported",
            "cheer",
            "You now have the better of every record in both saves.",
        ),
        Err(complaint) => Menu::message(
            shell,
            "message",
            "Oops!",
            "slump",
            &(complaint + " Your save is untouched."),
        ),
    };
    menu.lead("menu", "OK");
    menu.action().await;
    None
}

fn merge(shell: &Shell, theirs: &Data) {
    shell.save.change(&|data| {
        data.merge(theirs.clone());
        true
    });
    if let Some(best) = theirs.texts.get("run.best").and_then(|code| links::watch::open(code).ok())
    {
        runs::offer_as_best(shell, &best);
    }
    settings::apply(shell);
}

pub async fn erase(shell: &Shell) {
    if Menu::confirm(
        shell,
        "Erase every record, replay, level and setting? This cannot be undone.",
        "Erase",
    )
    .await
    {
        shell.save.change(&|data| {
            *data = Data::default();
            true
        });
        settings::apply(shell);
    }
}
