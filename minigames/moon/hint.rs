//! A page's stored answer, which is shown at a price.

use super::drawing::Stroke;
use super::saved::{Attempt, HINT_HOURS};
use super::script::Page;
use crate::common::*;

pub const HINTED_POINTS: u32 = 50;

pub struct Hint<'a> {
    answer: &'a [Stroke],
    lines: Node<'a>,
    is_shown: bool,
}

impl<'a> Hint<'a> {
    /// It shows from the start if it still stands from an earlier look.
    pub fn recall(stage: &'a Stage, page: &'a Page, attempt: &Attempt) -> Self {
        let lines = stage.path("hint", Path::default());
        let mut hint = Self { answer: &page.answer, lines, is_shown: false };
        if hint.stands(attempt) {
            hint.show();
        } else if attempt.has_traced_lines() {
            stage.part(".tip").write("Erase the lines you traced, to play for full points.");
        }
        hint
    }

    /// Whether the player has it now, from this tab or another.
    pub fn stands(&self, attempt: &Attempt) -> bool {
        self.is_shown || attempt.hint_stands(self.lines.stage().screen().timestamp())
    }

    /// Shows it, once the player has agreed to the price.
    pub async fn offer(&mut self, attempt: &Attempt) {
        let screen = self.lines.stage().screen();
        if !self.stands(attempt) {
            let price = format!(
                "After a hint, a win on this page scores {HINTED_POINTS} for the next {HINT_HOURS} hours."
            );
            if !Question::new(&price, "Show it").or("menu", "Not yet").ask(screen).await {
                return;
            }
            attempt.take_hint(screen.timestamp());
        }
        self.show();
    }

    fn show(&mut self) {
        self.is_shown = true;
        let ends = self.answer.iter().flat_map(Stroke::segments);
        self.lines.reshape(ends.fold(Path::default(), |path, [a, b]| path.move_to(a).line_to(b)));
        let tip = format!("Trace the hint with the ruler, for {HINTED_POINTS} points.");
        self.lines.stage().part(".tip").write(tip);
    }
}
