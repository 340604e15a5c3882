//! Playing the rounds of a friend's link against their score.

use crate::links::challenge::{code, link, open};
use crate::menu::{Menu, share};
use crate::run::{KINDS, Mode, Run, Turn};
use crate::shell::Shell;
use minigames::common::Memory;

/// Shows the link to a run, and remembers the run, so that the answer can be set against it.
pub async fn send(shell: &Shell, run: &Run) {
    shell.memory("sent").keep_text(&run.seed.to_string(), &code(run));
    let about = match run.mode {
        Mode::Challenge(..) => "Send this back, and they will see who won.",
        _ => "Whoever opens this plays your twenty rounds, against your score.",
    };
    share(shell, "Challenge", about, &link(&shell.screen, run), None).await;
}

/// The run to play against a friend's. If theirs is the answer to a challenge from here, it is
/// already over.
pub async fn accept(shell: &Shell, theirs: &Run) -> Option<Run> {
    let sent = shell.memory("sent").text(&theirs.seed.to_string());
    if let Some(mine) = sent.and_then(|sent| open(&sent).ok()).filter(|mine| mine != theirs) {
        return Some(against(mine, theirs));
    }
    let pace = if theirs.relaxed { " at the relaxed pace" } else { "" };
    let level = KINDS[theirs.mode.difficulty() as usize].1;
    let mut words = format!(
        "Your rival scored {} on {level}{pace}. Same twenty rounds: can you beat it?",
        theirs.score()
    );
    if theirs
        .turns
        .iter()
        .any(|turn| turn.game().is_some_and(|game| game.revision != turn.ticket.revision))
    {
        words += " Some games' rules have changed since, so those rounds may differ.";
    }
    let menu = Menu::message(shell, "challenge", "Challenge", "worried", &words);
    menu.lead("play", "Play!");
    if menu.action().await.leaves() {
        return None;
    }
    // From here a reload resumes the run, and must not begin it again.
    shell.screen.clear_query();
    let turns = theirs.turns.iter().map(|turn| Turn::of(turn.ticket.clone())).collect();
    Some(against(Run { turns, relaxed: shell.relaxed.get(), ..*theirs }, theirs))
}

fn against(mut mine: Run, theirs: &Run) -> Run {
    mine.mode = Mode::Challenge(theirs.mode.difficulty(), theirs.relaxed);
    for (turn, rival) in mine.turns.iter_mut().zip(&theirs.turns) {
        turn.rival = rival.verdict;
    }
    mine
}
