//! Plays any course by trying jumps on copies of the run. It knows nothing of how courses are made.

use super::course::Course;
use super::run::{Fate, Intent, Run};

/// About as far as the picture shows.
const SIGHT_TICKS: i32 = 56;
/// No jump that begins earlier than this before the trouble can clear it.
const REACH_TICKS: i32 = 40;
/// Long enough for a full jump.
pub const HOLD_TICKS: i32 = 22;
/// A landing must leave this long to make the next move.
const BREATH_TICKS: i32 = 6;

const ONWARD: Intent = Intent { heading: 1, jump_pressed: false, jump_held: false };

#[derive(Clone, Copy)]
pub struct Jump {
    /// Ticks from now until the press.
    pub wait: i32,
    /// How many ticks in a row would do. 0 if there is no way out.
    pub window: i32,
}

impl Jump {
    /// What to do this many ticks after it was planned.
    pub fn intent(self, ticks: i32) -> Intent {
        let jump_held = (self.wait..self.wait + HOLD_TICKS).contains(&ticks);
        Intent { jump_pressed: ticks == self.wait, jump_held, ..ONWARD }
    }
}

fn is_in_trouble(run: &Run) -> bool {
    match run.end {
        Some((fate, _)) => fate != Fate::Home,
        None => run.is_grounded && !run.is_moving,
    }
}

/// The safest jump over the next trouble in sight, if running on meets any.
pub fn plan(course: &Course, mut run: Run) -> Option<Jump> {
    let mut ahead = run;
    let trouble_in = (0..SIGHT_TICKS).find(|_| {
        ahead.step(course, ONWARD);
        is_in_trouble(&ahead)
    })?;
    let (mut best, mut streak) = (Jump { wait: 0, window: 0 }, 0);
    for wait in 0..=trouble_in {
        let works = trouble_in - wait <= REACH_TICKS && clears(course, run, ahead.x);
        streak = if works { streak + 1 } else { 0 };
        if streak > best.window {
            best = Jump { wait: wait - streak / 2, window: streak };
        }
        run.step(course, ONWARD);
    }
    Some(best)
}

/// Whether jumping now ends on firm ground beyond a place.
fn clears(course: &Course, mut run: Run, x: i32) -> bool {
    let (jump, mut breath) = (Jump { wait: 0, window: 0 }, 0);
    for ticks in 0..2 * SIGHT_TICKS {
        run.step(course, jump.intent(ticks));
        if is_in_trouble(&run) {
            return false;
        }
        breath += i32::from(breath > 0 || (run.is_grounded && run.x > x));
        if breath > BREATH_TICKS || run.end.is_some() {
            return true;
        }
    }
    false
}

/// Every tick's intent from the start to home, and the narrowest window of any jump on the way.
#[cfg(any(test, not(target_arch = "wasm32")))]
#[cfg_attr(not(test), allow(dead_code, reason = "for tests and the example's demo"))]
pub fn solve(course: &Course) -> Option<(Vec<Intent>, i32)> {
    let (mut run, mut intents, mut narrowest) = (Run::new(course), Vec::new(), i32::MAX);
    while run.end.is_none() {
        let done = intents.len();
        match plan(course, run) {
            None => intents.extend([ONWARD; 8]),
            Some(Jump { window: 0, .. }) => return None,
            Some(jump) => {
                narrowest = narrowest.min(jump.window);
                intents.extend((0..jump.wait + HOLD_TICKS).map(|ticks| jump.intent(ticks)));
            }
        }
        for &intent in &intents[done..] {
            run.step(course, intent);
        }
    }
    matches!(run.end, Some((Fate::Home, _))).then_some((intents, narrowest))
}
