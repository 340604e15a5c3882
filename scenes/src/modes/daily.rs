//! One marathon for each date of the player's calendar, the same for everyone, with one attempt.

use crate::round::Grade;
use crate::run::{Mode, Run};
use crate::{records, shell::Shell};
use minigames::common::Memory;
use promenade::Rng;

/// One day's attempt. It counts from its first round, so quitting neither loses it nor buys another.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Attempt {
    pub day: u32,
    pub score: u32,
    pub relaxed: bool,
}

/// Today's run: new, half played or over.
pub fn today(shell: &Shell) -> Run {
    let day = shell.screen.today();
    records::kept_run(shell, "daily").filter(|run| run.mode == Mode::Daily(day)).unwrap_or_else(
        || {
            let mut run = Run::new(Mode::Daily(day), Rng::new(day).seed(), shell.relaxed.get());
            // It was played on another device, or before the clock was set back.
            if let Some(attempt) = attempt(&history(shell), day) {
                (run.turns, run.relaxed) = (Vec::new(), attempt.relaxed);
            }
            run
        },
    )
}

pub fn note(shell: &Shell, day: u32, run: &Run) {
    shell.history("daily").raise(&day.to_string(), 1 + 2 * run.score() + u32::from(run.relaxed));
}

/// Every attempt, oldest first.
pub fn history(shell: &Shell) -> Vec<Attempt> {
    let read = |&(day, value): &(u32, u32)| Attempt {
        day,
        score: value.saturating_sub(1) / 2,
        relaxed: value % 2 == 0,
    };
    shell.history("daily").numbered().iter().map(read).collect()
}

pub fn attempt(history: &[Attempt], day: u32) -> Option<Attempt> {
    history.iter().rfind(|attempt| attempt.day == day).copied()
}

/// The days played in a row up to this one, or up to the day before if this one is yet to be played.
pub fn streak(history: &[Attempt], day: u32) -> u32 {
    let last = day - u32::from(attempt(history, day).is_none());
    let days = history.iter().rev().filter(|attempt| attempt.day <= last);
    days.zip(0..).take_while(|&(attempt, back)| attempt.day + back == last).count() as u32
}

/// The result as a few lines to paste anywhere.
pub fn boast(shell: &Shell, day: u32, run: &Run, score: u32) -> String {
    let (date, streak) = (shell.screen.date(day), streak(&history(shell), day));
    let pace = if run.relaxed { ", relaxed pace" } else { "" };
    let mut text = format!("Only One, daily {date}\n{score} points{pace}, streak {streak}\n");
    for row in run.turns.chunks(5) {
        for turn in row {
            text += ["⭐", "✅", "❌"][Grade::of(turn) as usize];
        }
        text += "\n";
    }
    text + &shell.screen.address()
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let history = [3, 5, 6, 7, 10].map(|day| Attempt { day, score: 0, relaxed: false });
    assert_eq!(
        [2, 3, 4, 6, 7, 8, 9, 10, 12].map(|day| streak(&history, day)),
        [0, 1, 1, 2, 3, 3, 0, 1, 0]
    );
}
