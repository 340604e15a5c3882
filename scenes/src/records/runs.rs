//! Runs in the save: the one in progress, the last and the best, and the scores of recent ones.

use crate::links::watch;
use crate::modes::daily;
use crate::run::{Finish, KINDS, Mode, Run};
use crate::shell::Shell;
use minigames::common::Memory;

pub const NEW_BEST: &str = "new best";
const RECENT_RUNS: usize = 20;
/// A recent run is kept as its score times this, plus its kind, plus half of this if it was relaxed.
const RECENT_SCALE: u32 = 16;

/// `slot` is `open`, `daily`, `last` or `best`.
pub fn kept_run(shell: &Shell, slot: &str) -> Option<Run> {
    watch::open(&shell.memory("run").text(slot)?).ok()
}

fn keep_run(shell: &Shell, slot: &str, run: &Run) {
    if !shell.is_practice() {
        shell.memory("run").keep_text(slot, &watch::code(run));
    }
}

/// The daily has a slot of its own, so that no other run can push it out.
fn slot(run: &Run) -> &'static str {
    if matches!(run.mode, Mode::Daily(_)) { "daily" } else { "open" }
}

/// The run that a reload or a closed tab interrupted. A daily can be finished on the next day too.
pub fn unfinished(shell: &Shell) -> Option<Run> {
    let is_open = |run: &Run| {
        run.next().is_some()
            && matches!(run.mode, Mode::Daily(day) if day + 1 >= shell.screen.today())
    };
    kept_run(shell, "open").or_else(|| kept_run(shell, "daily").filter(is_open))
}

pub fn keep_unfinished(shell: &Shell, run: &Run) {
    keep_run(shell, slot(run), run);
    if let Mode::Daily(day) = run.mode {
        daily::note(shell, day, run);
    }
}

fn kept_copy(shell: &Shell, run: &Run) -> Option<Run> {
    kept_run(shell, slot(run))
        .filter(|kept| !shell.is_practice() && (kept.mode, kept.seed) == (run.mode, run.seed))
}

/// Takes over the rounds that another tab has played of the same run, so that none is played twice.
pub fn catch_up(shell: &Shell, run: &mut Run) {
    let begun = |run: &Run| run.next().unwrap_or(usize::MAX);
    if let Some(kept) = kept_copy(shell, run)
        .filter(|kept| begun(kept) >= begun(run) && kept.turns.len() == run.turns.len())
    {
        *run = kept;
    }
}

/// Forgets a run that was finished or quit, and says whether it had been kept. A daily stays.
pub fn drop_unfinished(shell: &Shell, run: &Run) -> bool {
    let was_kept = slot(run) == "open" && kept_copy(shell, run).is_some();
    if was_kept {
        shell.memory("run").keep_text("open", "");
    }
    was_kept
}

/// Says how a run stands. If it `is_new`, and not one looked at again, it goes into the records.
pub fn finish(shell: &Shell, run: Run, is_new: bool) -> Finish {
    let (bests, name, score) = (shell.memory("marathon"), KINDS[run.mode.kind()].0, run.score());
    if is_new {
        note_recent(shell, &run);
        keep_run(shell, "last", &run);
        offer_as_best(shell, &run);
    }
    // A challenge's rounds can be learnt by heart.
    let is_best = !matches!(run.mode, Mode::Challenge(..)) && bests.raise(name, score);
    let (standing, score) = match run.mode {
        _ if shell.is_practice() => ("practice".to_owned(), score),
        Mode::Challenge(_, relaxed) => (
            format!("rival {}{}", run.rival_score(), if relaxed { ", relaxed" } else { "" }),
            score,
        ),
        Mode::Daily(day) => {
            let history = daily::history(shell);
            let standing =
                format!("{} · streak {}", shell.screen.date(day), daily::streak(&history, day));
            (
                standing,
                daily::attempt(&history, day)
                    .filter(|_| run.turns.is_empty())
                    .map_or(score, |attempt| attempt.score),
            )
        }
        _ if is_best => (NEW_BEST.to_owned(), score),
        _ => (format!("best {}", bests.most(name)), score),
    };
    Finish { run, score, standing }
}

/// The best run is the one with the most points, and one at full pace before any that was relaxed.
pub fn offer_as_best(shell: &Shell, run: &Run) {
    let merit = |run: &Run| (!run.relaxed, run.score());
    if kept_run(shell, "best").is_none_or(|best| merit(run) > merit(&best)) {
        keep_run(shell, "best", run);
    }
}

fn note_recent(shell: &Shell, run: &Run) {
    let recent = shell.history("recent");
    let before = recent.numbered();
    // Later than the last even if the clock was set back, or two runs end in one second.
    let time =
        shell.screen.timestamp().max(before.last().map_or(0, |(time, _)| time.saturating_add(1)));
    let kind = run.mode.kind() as u32 + u32::from(run.relaxed) * RECENT_SCALE / 2;
    recent.raise(&time.to_string(), 1 + run.score() * RECENT_SCALE + kind);
    for (time, _) in before.iter().rev().skip(RECENT_RUNS - 1) {
        recent.forget(&time.to_string());
    }
}

/// The last runs, oldest first: each one's score, its place in [`KINDS`], and whether it was relaxed.
pub fn recent(shell: &Shell) -> Vec<(u32, usize, bool)> {
    let read = |&(_, value): &(u32, u32)| {
        let (value, half) = (value.saturating_sub(1), RECENT_SCALE / 2);
        (value / RECENT_SCALE, (value % half) as usize % KINDS.len(), value % RECENT_SCALE >= half)
    };
    let all = shell.history("recent").numbered();
    all.iter().skip(all.len().saturating_sub(RECENT_RUNS)).map(read).collect()
}
