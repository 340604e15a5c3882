//! The title. Its markup is in `static/index.html`, so that it shows before the program has loaded.

use crate::modes::{self, daily, party};
use crate::run::{Difficulty, Mode, Run};
use crate::{arcade::arcade, music, records, settings, shell::Shell};
use minigames::common::sounds;
use promenade::prelude::*;

/// Shows the title and the screens behind it until the player chooses a run, unless one is chosen.
pub async fn intro(shell: &Shell, mut chosen: Option<Run>) -> Run {
    loop {
        match chosen {
            Some(run) => return run,
            None => chosen = follow(shell, &title(shell).await).await,
        }
    }
}

/// Goes where a button leads, and resolves with a run if that is where it ends.
pub async fn follow(shell: &Shell, action: &str) -> Option<Run> {
    let action = if action == "modes" { modes::choose(shell).await } else { action.to_owned() };
    match action.as_str() {
        "continue" => return records::unfinished(shell),
        "daily" => return Some(daily::today(shell)),
        "life" => return Some(shell.new_run(Mode::OneLife)),
        "records" => return records::page(shell).await,
        "party" => party::party(shell).await,
        "arcade" => arcade(shell, "").await,
        "settings" => settings::page(shell).await,
        _ => {}
    }
    Difficulty::named(&action).map(|difficulty| shell.new_run(Mode::Marathon(difficulty)))
}

/// Resolves with the `data-action` of the button pressed.
async fn title(shell: &Shell) -> String {
    let screen = &shell.screen;
    let stage = screen.adopt("#title");
    stage.layer().unset("inert");
    shell.drop_outgoing();
    shell.end_link();
    shell.enter("intro");
    settings::apply(shell);
    screen.unmark("score");
    screen.audio().play(&music::TITLE);
    screen.unmark("unfinished");
    if let Some(run) = records::unfinished(shell) {
        let round = run.next().map_or(run.turns.len(), |index| index + 1);
        screen.fill("#title [data-action=continue]", None, &format!("Resume at round {round}"));
        screen.mark("unfinished", "");
    }

    let is_played = daily::attempt(&daily::history(shell), screen.today()).is_some();
    stage.part("[data-action=daily]").label(if is_played { "Daily, played" } else { "Daily" });

    // The loader notes a button that was pressed before the program arrived.
    let mut action = screen.marked("choice").unwrap_or_default();
    screen.unmark("choice");
    let input = stage.menu();
    let choose = async {
        while action.is_empty() || action == "back" {
            action = input.action().await;
        }
    };
    alongside(shell.skippable(choose), async { _ = shell.kits.load_pack().await }).await;
    stage.sound(sounds::TAP);
    shell.hand_over(stage);
    if action.is_empty() { Difficulty::default().id().to_owned() } else { action }
}
