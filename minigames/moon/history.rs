//! A drawing that can be edited, undone and redone. A step holds only what it took out of the drawing.

use super::drawing::{Drawing, Stroke};
use promenade::prelude::*;
use std::mem::replace;

const ERASER_REACH: f32 = 36.0;

pub enum Edit {
    PutStroke(usize, Stroke),
    TakeStroke(usize),
    PutStar(usize, Vec2),
    TakeStar(usize),
    MoveMoon(Vec2),
    FlipGravity,
    Replace(Box<Drawing>),
}

impl Edit {
    /// Makes the edit, and returns the one that takes it back.
    fn apply(self, drawing: &mut Drawing) -> Self {
        match self {
            Self::PutStroke(index, stroke) => {
                drawing.strokes.insert(index, stroke);
                Self::TakeStroke(index)
            }
            Self::TakeStroke(index) => Self::PutStroke(index, drawing.strokes.remove(index)),
            Self::PutStar(index, at) => {
                drawing.stars.insert(index, at);
                Self::TakeStar(index)
            }
            Self::TakeStar(index) => Self::PutStar(index, drawing.stars.remove(index)),
            Self::MoveMoon(to) => Self::MoveMoon(replace(&mut drawing.moon, to)),
            Self::FlipGravity => {
                drawing.floats = !drawing.floats;
                Self::FlipGravity
            }
            Self::Replace(other) => Self::Replace(Box::new(replace(drawing, *other))),
        }
    }
}

/// The edits that take back one press of the player's, to be made from last to first.
type Step = Vec<Edit>;

pub struct History {
    drawing: Drawing,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Whether the next edit joins the last step.
    is_mid_step: bool,
}

impl History {
    pub fn of(drawing: Drawing) -> Self {
        Self { drawing, done: Vec::new(), undone: Vec::new(), is_mid_step: false }
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Makes an edit. Those up to the next [`end_step`](Self::end_step) are undone together.
    pub fn edit(&mut self, edit: Edit) {
        let back = edit.apply(&mut self.drawing);
        self.undone.clear();
        match self.done.last_mut().filter(|_| self.is_mid_step) {
            // However far the moon is dragged, only where it began matters.
            Some(step)
                if matches!((step.last(), &back), (Some(Edit::MoveMoon(_)), Edit::MoveMoon(_))) => {
            }
            Some(step) => step.push(back),
            None => self.done.push(vec![back]),
        }
        self.is_mid_step = true;
    }

    pub fn end_step(&mut self) {
        self.is_mid_step = false;
    }

    pub fn draw(&mut self, stroke: Stroke) {
        self.edit(Edit::PutStroke(self.drawing.strokes.len(), stroke));
    }

    /// Takes away the latest stroke that passes a point, and says whether there was one.
    pub fn erase(&mut self, at: Vec2) -> bool {
        let found = self.drawing.strokes.iter().rposition(|it| it.passes_near(at, ERASER_REACH));
        found.map(|index| self.edit(Edit::TakeStroke(index))).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_step();
        self.undone.extend(self.done.pop().map(|step| retrace(step, &mut self.drawing)));
    }

    pub fn redo(&mut self) {
        self.end_step();
        self.done.extend(self.undone.pop().map(|step| retrace(step, &mut self.drawing)));
    }
}

fn retrace(step: Step, drawing: &mut Drawing) -> Step {
    step.into_iter().rev().map(|edit| edit.apply(drawing)).collect()
}

#[cfg(test)]
mod tests;
