//! The Arcade's menu: a picture of every game, with its best score and medal.

use crate::kits::{caption, frame};
use crate::medals::Medal;
use crate::menu::Page;
use crate::save::Settings;
use crate::shell::Shell;
use minigames::common::save::{Book, Record, Scores};
use promenade::prelude::*;

const LEVELS: [u8; 5] = [0, 25, 50, 75, 100];
const SHELVES: &str = r#"<div class="shelf bosses"></div>
<div class="levels" role="group" aria-label="Level"><p>Level</p></div>
<p class="legend">Win for bronze, at level 50 for silver, at 100 for gold.</p>
<div class="shelf quick"></div>"#;

#[derive(Clone, Copy)]
enum Choice {
    Level(u8),
    Game(&'static Minigame),
    Back,
}

/// Resolves with a game and a level, or with none on Back. It opens at `last`, the game just played.
pub async fn gallery(shell: &Shell, last: &str) -> Option<(&'static Minigame, u8)> {
    let (page, book) = (Page::sheet(shell, "arcade", "Arcade", Choice::Back), shell.book());
    shell.screen.unmark("score");
    if book.is_practice() {
        page.body().text("legend", "This is practice, so no record is kept.");
    }
    page.body().markup(SHELVES);
    let (scores, mut pictures) = (book.store.read::<Scores>(), Vec::new());
    for (index, game) in minigames::every().enumerate() {
        let (tile, picture) = tile(page.stage(), game, scores.of(game.id, book.pace));
        page.menu.offer(tile, format!("game:{index}"), Choice::Game(game));
        if game.id == last {
            tile.attr("data-first", "").scroll_into_view();
        }
        pictures.push((game, picture));
    }
    // The bosses are on the top shelf.
    pictures.sort_by_key(|(game, _)| !game.boss);
    alongside(shell.skippable(&book, choose(&book, &page)), shell.kits.hang_all(&pictures)).await?
}

async fn choose(book: &Book, page: &Page<'_, Choice>) -> Option<(&'static Minigame, u8)> {
    let kept = book.store.read::<Settings>().arcade_level;
    let mut level = kept.filter(|level| LEVELS.contains(level)).unwrap_or(0);
    let row = page.stage().part(".levels");
    let levels = LEVELS.map(|level| {
        let button = row.button("button small", level).attr("data-level", level);
        page.menu.offer(button, format!("level:{level}"), Choice::Level(level))
    });
    loop {
        for (button, offered) in levels.iter().zip(LEVELS) {
            button.attr("aria-pressed", if offered == level { "true" } else { "false" });
        }
        match page.next().await {
            Choice::Level(chosen) => level = chosen,
            Choice::Game(game) => return Some((game, level)),
            Choice::Back => return None,
        }
        book.store.change(|settings: &mut Settings| settings.arcade_level = Some(level));
    }
}

/// Returns its button, and the frame for its picture.
fn tile<'s>(stage: &'s Stage, game: &Minigame, record: Record) -> (Node<'s>, Node<'s>) {
    let (best, medal) = (record.best, Medal::of(game, record));
    let (shelf, name) = (if game.boss { ".bosses" } else { ".quick" }, caption(game));
    let tile = stage.part(shelf).button("button tile", "").attr("data-game", game.id);
    let picture = frame(tile, game);
    tile.text("name", name);
    if best > 0 {
        tile.markup(" ").text("best", best);
    }
    if medal != Medal::None {
        tile.group("medal").class(medal.id());
    }
    (tile.label(format!("{name} {best} at best, {}", medal.words())), picture)
}
