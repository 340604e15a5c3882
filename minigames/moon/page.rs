//! One level, played with any number of lines.

use super::desk::{Act, Desk};
use super::drawing::{Drawing, Stroke, length, smooth};
use super::grid::Grid;
use super::hint::{HINTED_POINTS, Hint};
use super::history::History;
use super::rules::{End, MOON_RADIUS};
use super::saved::Attempt;
use super::script::Page;
use super::sheet::{CHALK, PLAYERS_CHALK, Sheet};
use super::sky::Sky;
use super::tool::Tool;
use crate::common::*;

const TOOLS: [Tool; 6] = [Tool::Pen, Tool::Ruler, Tool::Erase, Tool::Undo, Tool::Redo, Tool::Go];
/// A shorter line is a tap.
const SHORTEST: f32 = 12.0;

pub const FULL_POINTS: u32 = 100;
/// With more lines than the stored answer has.
const WORDY_POINTS: u32 = 80;

pub struct Puzzle<'a> {
    pub page: &'a Page,
    /// Where the player's lines are kept.
    pub attempt: Attempt,
    /// The tool that leaves.
    pub exit: Tool,
}

/// A page's stage, with its title and its tip.
pub fn stage(screen: &Screen, visit: &Visit, title: &str, tip: &str) -> Stage {
    let stage = super::BOSS.round.stage(screen, visit.kit);
    stage.backdrop();
    stage.layer().text("pill status", title);
    stage.text("tip", tip).attr("role", "status");
    stage
}

/// Resolves with whether it was won. `keep` is given the points at once, before the celebration.
pub async fn play(
    screen: &Screen,
    visit: &Visit<'_>,
    title: &str,
    puzzle: Puzzle<'_>,
    keep: impl FnOnce(u32),
) -> bool {
    let page = puzzle.page;
    let stage = stage(screen, visit, title, &page.tip);
    stage.layer().part(".status").label([title, ". ", &page.words].concat());
    let input = stage.listen(Controls::Draw);
    let solved = solve(&stage, &input, puzzle, keep);
    #[cfg(feature = "bots")]
    let solved = alongside(solved, super::bot::play_page(&stage, visit, page));
    solved.await
}

pub async fn solve(
    stage: &Stage,
    input: &Input,
    puzzle: Puzzle<'_>,
    keep: impl FnOnce(u32),
) -> bool {
    let mut table = Table::lay(stage, input, puzzle);
    if !table.play().await {
        return false;
    }
    let points = table.points();
    table.attempt.win();
    keep(points);
    if !table.page.answer.is_empty() {
        stage.text("shout points", format!("+{points}")).at((500, 700)).pop_in(400).detach();
    }
    table.sky.celebrate().await;
    true
}

struct Table<'a> {
    stage: &'a Stage,
    page: &'a Page,
    attempt: Attempt,
    /// The player's lines.
    history: History,
    terrain: Sheet<'a>,
    hint: Hint<'a>,
    lines: Sheet<'a>,
    sky: Sky<'a>,
    desk: Desk<'a>,
}

impl<'a> Table<'a> {
    fn lay(stage: &'a Stage, input: &'a Input, puzzle: Puzzle<'a>) -> Self {
        let Puzzle { page, mut attempt, exit } = puzzle;
        let strokes = attempt.resume();
        let terrain = Sheet::new(stage, CHALK, &page.drawing.strokes);
        let hint = Hint::recall(stage, page, &attempt);
        let mut lines = Sheet::new(stage, PLAYERS_CHALK, &strokes);
        lines.finish(&strokes);
        let sky = Sky::new(stage, &page.drawing);
        sky.rise();
        let hints = (!page.answer.is_empty()).then_some(Tool::Hint);
        let tools: Vec<Tool> = [exit].into_iter().chain(hints).chain(TOOLS).collect();
        let has_keys = stage.screen().device().has_buttons();
        let desk = Desk::new(stage, input, &tools, if has_keys { Tool::Ruler } else { Tool::Pen });
        let history = History::of(Drawing { strokes, ..Drawing::default() });
        Self { stage, page, attempt, history, terrain, hint, lines, sky, desk }
    }

    /// Resolves with true as the last star is caught, or with false if the player leaves.
    async fn play(&mut self) -> bool {
        let drawing = &self.page.drawing;
        let (ground, mut next) = (Grid::of(&drawing.strokes), None);
        loop {
            self.desk.reflect(&self.history);
            let act = match next.take() {
                Some(act) => act,
                None => self.desk.next_over(&mut self.terrain, &drawing.strokes).await,
            };
            if !matches!(act, Act::Rubbed(_)) {
                self.history.end_step();
            }
            match act {
                Act::Pressed(at) | Act::Rubbed(at) if self.desk.held == Tool::Erase => {
                    self.erase(at)
                }
                Act::Pressed(_) | Act::Rubbed(_) | Act::Lifted => {}
                Act::Drew(stroke) if length(&stroke.points) >= SHORTEST => self.draw(&stroke),
                Act::Drew(tap) => {
                    let is_on_moon = tap.passes_near(drawing.moon, MOON_RADIUS * 2.0);
                    next = is_on_moon.then_some(Act::Picked(Tool::Go));
                }
                Act::Picked(Tool::Pages | Tool::Back) => return false,
                Act::Picked(Tool::Undo) => self.revise(History::undo),
                Act::Picked(Tool::Redo) => self.revise(History::redo),
                Act::Picked(Tool::Hint) => self.hint.offer(&self.attempt).await,
                Act::Picked(Tool::Go) => match self.roll(&ground).await {
                    Either::Left(End::Won) => return true,
                    Either::Left(_) => self.sky.reset(drawing),
                    Either::Right(act) => {
                        self.sky.reset(drawing);
                        next = Some(act);
                    }
                },
                Act::Picked(tool) => self.desk.hold(tool),
            }
        }
    }

    /// Lets the moon go, until the roll ends or the player does something else.
    async fn roll(&mut self, ground: &Grid) -> Either<End, Act> {
        let drawing = &self.page.drawing;
        self.terrain.finish(&drawing.strokes);
        let grids = [ground, &Grid::of(&self.history.drawing().strokes)];
        let act = self.desk.next_over(&mut self.terrain, &drawing.strokes);
        race(self.sky.roll(drawing, &grids, &|_| {}), act).await
    }

    fn draw(&mut self, stroke: &Stroke) {
        let line = Stroke::chalk(smooth(&stroke.points));
        if let Some(line) = self.attempt.draw(&line, self.hint.stands(&self.attempt)) {
            self.history.draw(line);
            self.lines.add_last(&self.history.drawing().strokes);
        }
    }

    fn erase(&mut self, at: Vec2) {
        if self.history.erase(at) {
            self.stage.sound(sounds::WHOOSH);
            self.show_and_keep();
        }
    }

    fn revise(&mut self, step: fn(&mut History)) {
        step(&mut self.history);
        self.show_and_keep();
    }

    fn show_and_keep(&mut self) {
        let strokes = &self.history.drawing().strokes;
        self.lines.repaint(strokes);
        self.attempt.follow(strokes);
    }

    fn points(&self) -> u32 {
        if self.hint.stands(&self.attempt) || self.attempt.has_traced_lines() {
            HINTED_POINTS
        } else if self.history.drawing().strokes.len() > self.page.answer.len() {
            WORDY_POINTS
        } else {
            FULL_POINTS
        }
    }
}
