//! The Arcade's menu: a picture of every game, with its best score and medal.

use crate::menu::{Menu, numbered};
use crate::records::{self, Standing};
use crate::shell::Shell;
use minigames::common::Memory;
use promenade::prelude::*;

const LEVELS: [u8; 5] = [0, 25, 50, 75, 100];
/// Pictures go up one at a time, since parsing them all at once would hold up the sweep.
const HANG_GAP_MS: u32 = 12;
const SHELVES: &str = r#"<div class="shelf bosses"></div>
<div class="levels" role="group" aria-label="Level"><p>Level</p></div>
<p class="legend">Win for bronze, at level 50 for silver, at 100 for gold.</p>
<div class="shelf quick"></div>"#;

/// Resolves with a game and a level, or with none on Back. It opens at `last`, the game just played.
pub async fn gallery(shell: &Shell, last: &str) -> Option<(&'static Minigame, u8)> {
    let menu = Menu::sheet(shell, "arcade", "Arcade");
    let stage = menu.stage();
    shell.screen.unmark("score");
    menu.body().markup(SHELVES);
    let mut pictures = Vec::new();
    for (index, game) in minigames::every().enumerate() {
        pictures.push((game, tile(shell, stage, index, game, game.id == last)));
    }
    let hang = async |(&(game, picture), turn): (&(&Minigame, Node), u32)| {
        shell.screen.real_clock().sleep(if game.boss { 0 } else { turn * HANG_GAP_MS }).await;
        if let Ok(kit) = shell.kits.load(game).await {
            shell.kits.hang(&kit, game, picture);
        }
    };
    let hang_all = async {
        let _ = shell.kits.load_pack().await;
        together(pictures.iter().zip(1..).map(hang)).await;
    };
    alongside(shell.skippable(choose(shell, &menu)), hang_all).await
}

async fn choose(shell: &Shell, menu: &Menu<'_>) -> Option<(&'static Minigame, u8)> {
    let settings = shell.memory("setting");
    let kept = settings.text("level").unwrap_or_default();
    let mut level = LEVELS.into_iter().find(|level| level.to_string() == kept).unwrap_or(0);
    let row = menu.stage().part(".levels");
    let levels = LEVELS.map(|level| {
        numbered(row, "button small", "level", level.into()).write(level).attr("data-level", level)
    });
    loop {
        for (button, offered) in levels.iter().zip(LEVELS) {
            button.attr("aria-pressed", if offered == level { "true" } else { "false" });
        }
        let action = menu.action().await;
        match action.verb() {
            "level" => level = action.number as u8,
            "game" => return Some((minigames::every().nth(action.number)?, level)),
            _ => return None,
        }
        settings.keep_text("level", &level.to_string());
    }
}

/// Returns the frame for its picture.
fn tile<'s>(
    shell: &Shell,
    stage: &'s Stage,
    index: usize,
    game: &Minigame,
    is_first: bool,
) -> Node<'s> {
    let Standing { best, medal } = records::of_game(shell, game);
    let (shelf, name) = minigames::find_boss(game.id)
        .map_or((".quick", game.prompt), |boss| (".bosses", boss.title));
    let tile = numbered(stage.part(shelf), "button tile", "game", index).attr("data-game", game.id);
    let picture = tile.group("picture");
    picture.style("background", game.colour);
    tile.text("name", name);
    if best > 0 {
        tile.markup(" ").text("best", best);
    }
    if let Some(medal) = medal {
        tile.group("medal").class(medal);
    }
    tile.label(format!("{name} {best} at best, {} medal", medal.unwrap_or("no")));
    if is_first {
        tile.attr("data-first", "").scroll_into_view();
    }
    picture
}
