//! The level recorder: draw, place the moon and the stars, undo, and try it.

use super::desk::{Act, Desk};
use super::drawing::{Drawing, Ink, Stroke};
use super::history::{Edit, History};
use super::more::{self, Next};
use super::saved::{Easel, Postcard, Shelf};
use super::sheet::{CHALK, Sheet};
use super::sky::Sky;
use super::tool::Tool;
use super::{file, level, page};
use crate::common::*;
use std::rc::Rc;

const TOOLS: [Tool; 8] =
    [Tool::More, Tool::Pen, Tool::Moon, Tool::Star, Tool::Erase, Tool::Undo, Tool::Redo, Tool::Go];
/// A press this near to a star takes it away.
const STAR_GRIP: f32 = 45.0;
const FIRST_MOON: Vec2 = vec2(140.0, 160.0);
const NOT_KEPT: &str = "Storage is full or off! Press More, then Save file.";

/// All that lasts from Go and More until the player is back.
struct Recorder<'a> {
    screen: &'a Screen,
    visit: &'a Visit<'a>,
    easel: Easel<'a>,
    history: History,
    held: Tool,
    ink: Ink,
}

/// Draws on a level, or on a new one. Resolves with what it has become, when the player leaves.
pub async fn run(
    screen: &Screen,
    visit: &Visit<'_>,
    card: Option<Rc<Postcard>>,
) -> Option<Rc<Postcard>> {
    let history = History::of(card.as_ref().map_or_else(blank, |card| card.drawing()));
    let id = u64::from(screen.timestamp()) << u32::BITS | u64::from(screen.entropy());
    let easel = Easel::new(Shelf(visit.own), card, id);
    let mut recorder = Recorder { screen, visit, easel, history, held: Tool::Pen, ink: Ink::Chalk };
    let mut next = Next::Replay;
    loop {
        let tool = recorder.record(matches!(next, Next::Replay)).await;
        // The keys may have had the eraser down.
        recorder.keep();
        next = match (tool, recorder.easel.card()) {
            (Tool::Go, Some(card)) => {
                level::play(screen, visit, card).await;
                Next::Draw
            }
            _ => more::ask(screen, visit, recorder.history.drawing()).await,
        };
        match next {
            Next::Draw | Next::Replay => {}
            Next::Flip => recorder.history.edit(Edit::FlipGravity),
            Next::Clear => recorder.history.edit(Edit::Replace(Box::new(blank()))),
            Next::Shelf => return recorder.easel.card().cloned(),
        }
        recorder.keep();
    }
}

fn blank() -> Drawing {
    Drawing { moon: FIRST_MOON, ..Drawing::default() }
}

impl Recorder<'_> {
    /// Records more of the drawing, until the player picks More or Go.
    async fn record(&mut self, replays: bool) -> Tool {
        let stage = &page::stage(self.screen, self.visit, "Recorder", "");
        let mut sheet = Sheet::new(stage, CHALK, self.strokes());
        if !replays {
            sheet.finish(self.strokes());
        }
        let (mut sky, input) =
            (Sky::new(stage, self.history.drawing()), stage.listen(Controls::Draw));
        let (mut desk, mut refusal) = (Desk::new(stage, &input, &TOOLS, self.held), None);
        loop {
            self.advise(stage.part(".tip"), refusal);
            desk.hold(self.held);
            desk.reflect(&self.history);
            let act = desk.next_over(&mut sheet, self.strokes()).await;
            if !matches!(act, Act::Rubbed(_)) {
                self.history.end_step();
            }
            let (strokes_before, sky_before) = (self.strokes().len(), self.sky());
            let has_stars = !self.history.drawing().stars.is_empty();
            let (is_drawn, is_over) = match act {
                Act::Picked(Tool::More) => return Tool::More,
                Act::Picked(Tool::Go) if has_stars => return Tool::Go,
                Act::Pressed(_) | Act::Rubbed(_) => (false, false),
                Act::Drew(_) => (true, true),
                Act::Lifted | Act::Picked(_) => (false, true),
            };
            // What a press was refused for stays up when the finger lifts.
            let standing = refusal.filter(|_| matches!(act, Act::Rubbed(_) | Act::Lifted));
            refusal = self.take(stage, act).err().or(standing);
            match self.strokes() {
                strokes if strokes.len() == strokes_before => {}
                strokes if is_drawn => sheet.add_last(strokes),
                strokes => sheet.repaint(strokes),
            }
            if self.sky() != sky_before {
                sky.remove();
                sky = Sky::new(stage, self.history.drawing());
            }
            // A large level takes too long to write for every move of a drag.
            if is_over {
                self.keep();
            }
        }
    }

    /// The error tells the player why nothing happened.
    fn take(&mut self, stage: &Stage, act: Act) -> Result<(), &'static str> {
        match (act, self.held) {
            (Act::Drew(stroke), _) => {
                if self.history.drawing().points() + stroke.points.len() > file::MOST_POINTS {
                    return Err(file::TOO_MANY_POINTS);
                }
                self.history.draw(Stroke { ink: self.ink, ..stroke });
            }
            (Act::Pressed(at) | Act::Rubbed(at), Tool::Erase) => {
                if self.history.erase(at) {
                    stage.sound(sounds::WHOOSH);
                }
            }
            (Act::Pressed(at) | Act::Rubbed(at), Tool::Moon) => {
                self.history.edit(Edit::MoveMoon(at))
            }
            (Act::Pressed(at), Tool::Star) => {
                let stars = &self.history.drawing().stars;
                let edit = match stars.iter().position(|star| star.distance(at) < STAR_GRIP) {
                    Some(index) => Edit::TakeStar(index),
                    None if stars.len() < file::MOST_STARS => Edit::PutStar(stars.len(), at),
                    None => return Err(file::TOO_MANY_STARS),
                };
                self.history.edit(edit);
            }
            (Act::Pressed(_) | Act::Rubbed(_) | Act::Lifted, _) => {}
            (Act::Picked(Tool::Undo), _) => self.history.undo(),
            (Act::Picked(Tool::Redo), _) => self.history.redo(),
            (Act::Picked(Tool::Go), _) => return Err("Place a star first."),
            (Act::Picked(Tool::Pen), Tool::Pen) => {
                self.ink = Ink::ALL[(self.ink as usize + 1) % Ink::ALL.len()];
            }
            (Act::Picked(tool), _) => self.held = tool,
        }
        Ok(())
    }

    fn advise(&self, tip: Node, refusal: Option<&str>) {
        let warning = refusal.or((!self.visit.own.is_saved()).then_some(NOT_KEPT));
        let advice = match (self.held, self.ink) {
            (Tool::Moon, _) => "Press where the moon starts.",
            (Tool::Star, _) => "Press to hang a star, or to take one down.",
            (Tool::Erase, _) => "Rub a line out.",
            (_, Ink::Chalk) => "Chalk. Press Pen again for another ink.",
            (_, Ink::Pencil) => "Pencil, for writing.",
            (_, Ink::Spring) => "Spring: it throws the moon.",
            (_, Ink::Breeze) => "Breeze: it blows the way you draw it.",
        };
        tip.toggle("alarm", warning.is_some()).write(warning.unwrap_or(advice));
    }

    fn keep(&mut self) {
        self.easel.keep(self.history.drawing(), self.screen.timestamp());
    }

    fn strokes(&self) -> &[Stroke] {
        &self.history.drawing().strokes
    }

    /// Enough of the moon and the stars to tell that a step has changed them.
    fn sky(&self) -> (Vec2, bool, usize) {
        let drawing = self.history.drawing();
        (drawing.moon, drawing.floats, drawing.stars.len())
    }
}
