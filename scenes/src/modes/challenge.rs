//! Playing the rounds of a friend's link against their score.

use crate::links::challenge::{Challenge, link};
use crate::menu::{Page, Share, isolated};
use crate::run::{Mode, Run};
use crate::save::{Best, Latest, OwnRun, Sent, Waiting};
use crate::shell::Shell;
use minigames::common::save::{Pace, Store};

pub async fn send(shell: &Shell, run: &Run) {
    let about = match run.mode.rival() {
        Some(_) => "Send this back, and they will see who won.",
        None => "Whoever opens this plays your twenty rounds, against your score.",
    };
    let share = Share { title: "Challenge", about, file: None, is_signed: true };
    share.offer(shell, &|player| link(&shell.screen, &Run { player, ..run.clone() })).await;
}

/// Resolves with the run to play against a friend's, or with none on Back. If that has been begun, as
/// when a link is tapped a second time, it goes on.
pub async fn accept(shell: &Shell, theirs: &Run, has_other_rules: bool) -> Option<OwnRun> {
    let (store, mode) = (shell.book().store, theirs.answered_at(Pace::Full).mode);
    let begun = Waiting::all(&store)
        .into_iter()
        .find(|it| (it.run.seed, &it.run.mode) == (theirs.seed, &mode));
    let name = isolated(if theirs.player.is_empty() { "Your rival" } else { &theirs.player });
    let (score, level) = (theirs.score(), theirs.mode.difficulty().kind().title());
    let mut words = match theirs.pace {
        Pace::Full => format!("{name} scored {score} on {level}."),
        Pace::Relaxed => format!("{name} scored {score} on {level} at the relaxed pace."),
    };
    words += " Same twenty rounds: can you beat it?";
    if has_other_rules {
        words += " Some games' rules have changed since, so those rounds may differ.";
    }
    let page = Page::sheet(shell, "challenge", "Challenge", false).saying("worried", &words);
    page.lead(if begun.is_some() { "Resume" } else { "Play!" }, "play", true);
    page.next().await.then(|| match begun {
        Some(waiting) => OwnRun::resume(&store, &waiting, shell.now()),
        None => shell.begin(|pace| theirs.answered_at(pace)),
    })
}

/// If a link is an answer: the challenger's run, with the friend as its rival.
pub fn head_to_head(
    store: &Store,
    Challenge { run: answer, may_be_answer, .. }: &Challenge,
) -> Option<Run> {
    let sent = store.read::<Sent>();
    let sent = sent.of(answer.seed).filter(|&sent| *may_be_answer && *sent != answer.as_rival());
    let mut run = answer.of_rival(answer.mode.rival().or(sent)?);
    // Where the challenger's own run is still kept, its rounds can be watched.
    let last = store.item::<Latest>(Latest::RUN).map(|last| last.run.clone());
    let is_same =
        |kept: &Run| kept.seed == run.seed && kept.as_rival().verdicts == run.as_rival().verdicts;
    if let Some(kept) =
        [last, Best::of(store, run.mode.kind(), run.pace)].into_iter().flatten().find(is_same)
    {
        run.turns = kept.turns;
    }
    let mut rival = answer.as_rival();
    [rival.name, run.player] = answer.names().map(str::to_owned);
    Some(Run { mode: Mode::Challenge(run.mode.difficulty(), rival), ..run })
}
