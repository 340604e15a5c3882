//! The pen and the tray of tools beside the page, worked by a pointer or by keys.

use super::drawing::{LONGEST_PAUSE_MS, SIDE, Stroke};
use super::history::History;
use super::sheet::Sheet;
use super::tool::Tool;
use super::wet::Wet;
use crate::common::*;
use promenade::input::Events;

/// The ruler's ends lie on a grid, which lets keys draw the same line twice.
const SNAP: f32 = 20.0;
/// The pen leaves a point when it has moved this far.
const LEAST_STEP: f32 = 4.0;
/// A tap this soon is the second half of a double tap on the menu before.
const SETTLE_MS: u32 = 300;

pub enum Act {
    Picked(Tool),
    /// Pressed the page.
    Pressed(Vec2),
    /// Dragged over it with a tool that leaves no line.
    Rubbed(Vec2),
    /// Let go of such a tool.
    Lifted,
    Drew(Stroke),
}

pub struct Desk<'a> {
    /// What a press on the page does.
    pub held: Tool,
    stage: &'a Stage,
    input: &'a Input,
    events: Events<'a>,
    tools: Vec<(Tool, Node<'a>)>,
    /// Has the keys while they are choosing a tool.
    choosing: Option<Input>,
    wet: Wet<'a>,
    stroke: Option<Stroke>,
    /// When the pen last left a point.
    marked_ms: u32,
}

impl<'a> Desk<'a> {
    pub fn new(stage: &'a Stage, input: &'a Input, tools: &[Tool], held: Tool) -> Self {
        stage.text("keys", "Arrows move. Space draws. X opens the tools.").at((500, 980));
        let tray = stage.layer().group("tray");
        tray.fade_in(SETTLE_MS).detach();
        let tools = tools.iter().map(|&tool| (tool, tool.button(tray))).collect();
        let (events, wet) = (input.events(), Wet::new(stage));
        let (choosing, stroke) = (None, None);
        let mut desk =
            Self { held, stage, input, events, tools, choosing, wet, stroke, marked_ms: 0 };
        desk.hold(held);
        desk
    }

    pub fn hold(&mut self, held: Tool) {
        self.held = held;
        for &(tool, button) in self.tools.iter().filter(|(tool, _)| tool.can_be_held()) {
            button.attr("aria-pressed", if tool == held { "true" } else { "false" });
        }
    }

    /// Dims Undo and Redo when they have nothing to do.
    pub fn reflect(&self, history: &History) {
        for &(tool, button) in &self.tools {
            match tool {
                Tool::Undo => _ = button.toggle("spent", !history.can_undo()),
                Tool::Redo => _ = button.toggle("spent", !history.can_redo()),
                _ => {}
            }
        }
    }

    async fn next(&mut self) -> Act {
        loop {
            let event = match &self.choosing {
                Some(choosing) => choosing.events().next().await,
                None => self.events.next().await,
            };
            if let Some(act) = self.take(event) {
                return act;
            }
        }
    }

    /// Resolves with the next thing that the player does, while a sheet replays. Dropping it loses nothing.
    pub async fn next_over(&mut self, sheet: &mut Sheet<'_>, strokes: &[Stroke]) -> Act {
        alongside(self.next(), sheet.replay(strokes)).await
    }

    fn take(&mut self, event: Event) -> Option<Act> {
        match event {
            Event::Down(Button::B) if self.choosing.take().is_none() => {
                self.choosing = Some(self.stage.listen(Controls::Pick));
                return self.lift();
            }
            Event::Pick(..) if self.is_settling() && self.choosing.is_none() => {}
            Event::Press(_) if self.is_settling() && !self.draws() => {}
            Event::Pick(piece, _) => return self.pick(piece.into()),
            Event::Press(spot) => {
                self.wet.clear();
                self.stroke = Some(Stroke::chalk(Vec::new()));
                return Some(Act::Pressed(self.mark(spot.point())?));
            }
            Event::Move(spot) => {
                let at = self.mark(spot.point())?;
                return (!self.draws()).then_some(Act::Rubbed(at));
            }
            Event::Release(_) | Event::Cancel => return self.lift(),
            _ => {}
        }
        None
    }

    fn lift(&mut self) -> Option<Act> {
        self.wet.clear();
        let stroke = self.stroke.take()?;
        let is_stray = self.is_settling() && stroke.points.len() == 1;
        Some(if self.draws() && !is_stray { Act::Drew(stroke) } else { Act::Lifted })
    }

    fn is_settling(&self) -> bool {
        self.input.elapsed() < SETTLE_MS
    }

    fn draws(&self) -> bool {
        matches!(self.held, Tool::Pen | Tool::Ruler)
    }

    /// The tools are the stage's only pieces, so a piece's number is its place in the tray.
    fn pick(&mut self, piece: usize) -> Option<Act> {
        let &(tool, button) = self.tools.get(piece)?;
        // The keys stay on these two, which are often pressed several times.
        if !matches!(tool, Tool::Undo | Tool::Redo) {
            self.choosing = None;
        }
        self.stage.sound(sounds::TAP);
        button.replay("pushed");
        Some(Act::Picked(tool))
    }

    /// Carries the stroke on to a point, if the pen is down and has moved enough.
    fn mark(&mut self, point: Vec2) -> Option<Vec2> {
        let draws = self.draws();
        let stroke = self.stroke.as_mut()?;
        let mut at = point.clamp(Vec2::ZERO, Vec2::splat(SIDE));
        if self.held == Tool::Ruler {
            at = (at / SNAP).round() * SNAP;
            stroke.points.truncate(1);
            stroke.waits_ms.truncate(1);
        } else if stroke.points.last().is_some_and(|last| last.distance(at) < LEAST_STEP) {
            return None;
        }
        let now_ms = self.input.elapsed();
        let wait_ms = now_ms - std::mem::replace(&mut self.marked_ms, now_ms);
        stroke.points.push(at);
        stroke.waits_ms.push(wait_ms.min(LONGEST_PAUSE_MS.into()) as u16);
        if draws {
            self.wet.follow(&stroke.points);
        }
        Some(at)
    }
}
