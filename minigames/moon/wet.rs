//! The line that is being drawn.

use crate::common::*;

/// Only the last piece is drawn anew as the pen moves, so a long line costs no more for each point.
const POINTS_A_PIECE: usize = 32;

pub struct Wet<'s> {
    pieces: Node<'s>,
    last: Node<'s>,
    /// The index of the point at which the last piece begins.
    from: usize,
}

impl<'s> Wet<'s> {
    pub fn new(stage: &'s Stage) -> Self {
        let pieces = stage.group("pieces");
        Self { pieces, last: pieces.path("wet", Path::default()), from: 0 }
    }

    /// Shows a line that has grown or changed at its end. One point is a dot.
    pub fn follow(&mut self, points: &[Vec2]) {
        let Some(&end) = points.last() else { return };
        self.last.reshape(Path::through(points[self.from..].iter().copied()).line_to(end));
        if points.len() - self.from > POINTS_A_PIECE {
            (self.last, self.from) = (self.pieces.path("wet", Path::default()), points.len() - 1);
        }
    }

    pub fn clear(&mut self) {
        (self.last, self.from) = (self.pieces.clear().path("wet", Path::default()), 0);
    }
}
