//! Plays every page and then replays it from its input log, for a browser test to compare.

use super::bot::{draw, use_tool};
use super::page::{self, Puzzle};
use super::saved::Attempt;
use super::script::Page;
use super::tool::Tool;
use crate::common::save::{InMemory, Store};
use crate::common::*;
use promenade::input::Logged;
use promenade::testing::Player;
use std::rc::Rc;

/// Marks the page with how each play and each replay went.
pub async fn compare(screen: &Screen, visit: &Visit<'_>, pages: &[Page]) {
    let (mut live, mut replayed) = (String::new(), String::new());
    for page in pages {
        let (result, log) = play(screen, visit, page, None).await;
        live += &result;
        replayed += &play(screen, visit, page, Some(&log)).await.0;
    }
    screen.mark("live", live);
    screen.mark("replayed", replayed);
}

/// Resolves with the points, the time and the sum of the moon's places, and with the log.
async fn play(
    screen: &Screen,
    visit: &Visit<'_>,
    page: &Page,
    replay: Option<&[Logged]>,
) -> (String, Vec<Logged>) {
    let stage = page::stage(screen, visit, "", "");
    let (input, hand) = (stage.listen(Controls::Draw), Hand::new(&stage, Player::Exact, 0));
    let player = async {
        match replay {
            Some(log) => input.replay(log).await,
            None => fumble_and_win(&hand, page).await,
        }
    };
    let mut way = Vec2::ZERO;
    let watcher = async {
        loop {
            hand.think(211).await;
            way += hand.see(".moon")[0].position();
        }
    };
    // A save of its own, or the replay would begin with the lines that the play left.
    let attempt = Attempt::at_page(&Store::plain(Rc::new(InMemory::default())), 1);
    let mut points = None;
    let puzzle = Puzzle { page, attempt, exit: Tool::Pages };
    let solved = page::solve(&stage, &input, puzzle, |won| points = Some(won));
    stage.clock().timeout(60_000, alongside(alongside(solved, player), watcher)).await;
    (format!("{points:?} at {} ms by {way:?}\n", input.elapsed()), input.log())
}

/// Tries a wrong line, cuts the roll short, erases the line, undoes and redoes, and draws the answer.
async fn fumble_and_win(hand: &Hand<'_>, page: &Page) {
    let tool = async |tool| use_tool(hand, tool).await;
    let wrong = [vec2(-60.0, 70.0), vec2(60.0, 110.0)].map(|end| page.drawing.moon + end);
    draw(hand, &wrong).await;
    tool(Tool::Go).await;
    hand.think(600).await;
    tool(Tool::Erase).await;
    draw(hand, &wrong[..1]).await;
    for next in [Tool::Undo, Tool::Undo, Tool::Redo, Tool::Undo, Tool::Ruler] {
        tool(next).await;
    }
    for line in &page.answer {
        draw(hand, &line.points).await;
    }
    tool(Tool::Go).await;
}
