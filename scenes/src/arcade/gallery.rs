//! The Arcade's menu: a picture of every game, with its best score and medal.

use crate::records::{self, Standing};
use crate::{music, shell::Shell};
use minigames::common::{Boss, Memory, sounds};
use minigames::{ALL, BOSSES};
use promenade::input::Signal;
use promenade::prelude::*;

const LEVELS: [u8; 5] = [0, 25, 50, 75, 100];

#[derive(Default)]
pub enum Wish {
    Practise(&'static Minigame, u8),
    Boss(&'static Boss),
    #[default]
    Leave,
}

/// `last` is the game just played, where the gallery opens.
pub async fn gallery(shell: &Shell, last: &str) -> Wish {
    shell.enter("arcade");
    shell.screen.unmark("score");
    shell.screen.audio().play(&music::TITLE);
    let stage = shell.screen.page("arcade");
    stage.layer().class("rays").markup(include_str!("arcade.html"));

    let (bosses, quick) = (stage.part(".bosses"), stage.part(".quick"));
    let bosses = BOSSES
        .iter()
        .map(|boss| tile(bosses, &boss.round, boss.title, records::of_boss(shell, boss)));
    let quick =
        ALL.iter().map(|game| tile(quick, game, game.prompt, records::of_game(shell, game)));
    let tiles: Vec<Node> = quick.chain(bosses).collect();
    if let Some(index) = minigames::every().position(|game| game.id == last) {
        tiles[index].attr("data-first", "").scroll_into_view();
    }

    let hang_pictures = async {
        let _ = shell.kits.load_pack().await;
        let Some(common) = &shell.kits.packed("common") else { return };
        let hang = async |(tile, game): (&Node, &Minigame)| {
            if let Ok(kit) = shell.kits.load(game).await {
                kit.poster(tile.part(".picture"), game.id, common);
            }
        };
        together(tiles.iter().zip(minigames::every()).map(hang)).await;
    };
    let scenery = async { _ = join(shell.cover(&stage), hang_pictures).await };
    let wish = alongside(shell.skippable(choose(shell, &stage, &tiles)), scenery).await;
    stage.sound(sounds::TAP);
    shell.hand_over(stage);
    wish
}

async fn choose(shell: &Shell, stage: &Stage, tiles: &[Node<'_>]) -> Wish {
    let settings = shell.memory("setting");
    let mut level = settings
        .text("level")
        .and_then(|level| level.parse().ok())
        .filter(|level| LEVELS.contains(level))
        .unwrap_or(0);
    let levels = LEVELS
        .map(|level| stage.part(".levels").button("button small", level).attr("data-level", level));
    let back = stage.part("[data-action=menu]").enlist();
    let input = stage.listen(Controls::Menu);
    let choose_levels = async {
        loop {
            for (button, offered) in levels.into_iter().zip(LEVELS) {
                button.attr("aria-pressed", if offered == level { "true" } else { "false" });
            }
            level = LEVELS[input.pick(levels).await];
            settings.keep_text("level", &level.to_string());
            stage.sound_pitched(sounds::TAP, f32::from(level) / 8.0);
        }
    };
    let leave = race(input.click(back), shell.screen.signal(&[Signal::Pause]));
    match alongside(race(input.pick(tiles), leave), choose_levels).await {
        Either::Left(index) if index < ALL.len() => Wish::Practise(&ALL[index], level),
        Either::Left(index) => Wish::Boss(&BOSSES[index - ALL.len()]),
        Either::Right(_) => Wish::Leave,
    }
}

fn tile<'s>(
    shelf: Node<'s>,
    game: &Minigame,
    name: &str,
    Standing { best, medal }: Standing,
) -> Node<'s> {
    let tile = shelf.button("button tile", "").attr("data-game", game.id);
    tile.group("picture").style("background", game.colour);
    tile.text("name", name);
    if best > 0 {
        tile.text("best", best);
    }
    if let Some(medal) = medal {
        tile.group("medal").class(medal);
    }
    tile.label(format!("{name} Best {best}, {} medal", medal.unwrap_or("no")))
}
