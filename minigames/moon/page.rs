//! One level, played with any number of lines.

use super::desk::{Act, Desk, Tool};
use super::drawing::{Stroke, length, smooth};
use super::grid::Grid;
use super::rules::{End, MOON_RADIUS};
use super::script::Page;
use super::sheet::Sheet;
use super::sky::Sky;
use crate::common::*;

const TOOLS: [Tool; 7] =
    [Tool::Pages, Tool::Hint, Tool::Pen, Tool::Ruler, Tool::Erase, Tool::Undo, Tool::Go];
pub const CHALK: &str = "#fff6e5";
const PLAYERS_INK: &str = "#5cc2ff";
/// A shorter line is a tap.
const SHORTEST: f32 = 12.0;

pub const FULL_POINTS: u32 = 100;
/// With more lines than the stored answer has.
const WORDY_POINTS: u32 = 80;
const HINTED_POINTS: u32 = 50;

/// A page's stage, with its title and its tip.
pub fn stage(screen: &Screen, visit: &Visit, title: &str, tip: &str) -> Stage {
    let stage = super::BOSS.round.stage(screen, visit.kit);
    stage.backdrop();
    stage.layer().text("pill status", title);
    stage.text("tip", tip).attr("role", "status");
    stage
}

/// Resolves with the points for a win, or `None` if the player leaves.
pub async fn play(screen: &Screen, visit: &Visit<'_>, page: &Page, title: &str) -> Option<u32> {
    let stage = stage(screen, visit, title, &page.tip);
    stage.layer().part(".status").label([title, ". ", &page.words].concat());
    let input = stage.listen(Controls::Draw);
    let solved = solve(&stage, &input, page);
    #[cfg(feature = "bots")]
    let solved = alongside(solved, super::bot::play_page(&stage, visit, page));
    solved.await
}

pub async fn solve(stage: &Stage, input: &Input, page: &Page) -> Option<u32> {
    let (drawing, tip) = (&page.drawing, stage.part(".tip"));
    let mut terrain = Sheet::new(stage, CHALK, drawing.strokes.clone());
    let hint = stage.path("hint", Path::default());
    let mut lines = Sheet::new(stage, PLAYERS_INK, Vec::new());
    let (ground, sky) = (Grid::of(&drawing.strokes), Sky::new(stage, drawing));
    sky.rise();
    let mut desk = Desk::new(stage, input, TOOLS);
    if matches!(stage.screen().marked("device").as_deref(), Some("keys" | "pad")) {
        desk.hold(Tool::Ruler);
    }
    let (mut points, mut next) = (FULL_POINTS, None);
    loop {
        let act = match next.take() {
            Some(act) => act,
            None => desk.next_over(&mut terrain).await,
        };
        match act {
            Act::Pressed(at) | Act::Rubbed(at) if desk.held == Tool::Erase => lines.erase(at),
            Act::Pressed(_) | Act::Rubbed(_) => {}
            Act::Drew(stroke) if length(&stroke.points) >= SHORTEST => {
                lines.add(Stroke::chalk(smooth(&stroke.points)));
            }
            Act::Drew(tap) => {
                let is_on_moon = tap.passes_near(drawing.moon, MOON_RADIUS * 2.0);
                next = is_on_moon.then_some(Act::Picked(Tool::Go));
            }
            Act::Picked(Tool::Pages) => return None,
            Act::Picked(Tool::Undo) => lines.undo(),
            Act::Picked(Tool::Hint) if page.answer.is_empty() => {
                tip.write("This level has no hint.");
            }
            Act::Picked(Tool::Hint) => {
                points = HINTED_POINTS;
                let ends = page.answer.iter().flat_map(Stroke::segments);
                hint.reshape(ends.fold(Path::default(), |path, [a, b]| path.move_to(a).line_to(b)));
                tip.write("One way: trace these with the ruler.");
            }
            Act::Picked(Tool::Go) => {
                terrain.finish();
                let grids = [&ground, &Grid::of(&lines.strokes)];
                match race(sky.roll(drawing, &grids, &|_| {}), desk.next_over(&mut terrain)).await {
                    Either::Left(End::Won) => break,
                    Either::Left(_) => {}
                    Either::Right(act) => next = Some(act),
                }
                sky.reset(drawing);
            }
            Act::Picked(tool) => desk.hold(tool),
        }
    }
    if lines.strokes.len() > page.answer.len() {
        points = points.min(WORDY_POINTS);
    }
    if !page.answer.is_empty() {
        stage.text("shout points", format!("+{points}")).at((500, 700)).pop_in(400).detach();
    }
    sky.celebrate().await;
    Some(points)
}
