//! The runs that wait to be resumed.

use crate::menu::{Page, confirm, isolated};
use crate::outro::{Finish, outro};
use crate::round::ending;
use crate::run::Mode;
use crate::save::{OwnRun, Waiting};
use crate::shell::Shell;
use minigames::common::Question;
use minigames::common::save::Pace;
use promenade::prelude::*;
use std::rc::Rc;

#[derive(Clone)]
enum Choice {
    Resume(Rc<Waiting>),
    End(Rc<Waiting>),
    Back,
}

/// Resolves with a run to play, or with none for the title.
pub async fn page(shell: &Shell) -> Option<OwnRun> {
    let take_up = |waiting: &Waiting| OwnRun::resume(&shell.store, waiting, shell.now());
    loop {
        let own = match choose(shell).await {
            Choice::Resume(waiting) => return Some(take_up(&waiting)),
            Choice::End(waiting) => take_up(&waiting),
            Choice::Back => return None,
        };
        let question = ending(&own.run());
        if confirm(shell, Question::new(&question, "End it")).await {
            own.give_up();
            if let Some(finish) = Finish::of(shell, &own) {
                return outro(shell, &finish).await;
            }
        }
    }
}

async fn choose(shell: &Shell) -> Choice {
    let all = Waiting::all(&shell.store);
    if all.is_empty() {
        return Choice::Back;
    }
    let page = Page::sheet(shell, "waiting", "Waiting", Choice::Back);
    page.body().sprite("uno").class("calm");
    for (index, waiting) in all.into_iter().enumerate() {
        let (row, kind) = (page.body().group("run"), waiting.run.mode.kind());
        let resume = row.button("button resume", "").class(kind.id()).attr("data-first", "");
        page.menu.offer(resume, format!("resume:{index}"), Choice::Resume(waiting.clone()));
        resume.text("what", invitation(&waiting));
        resume.markup(" ").text("", progress(&waiting));
        if let Some(detail) = detail(shell, &waiting) {
            resume.markup(" ").text("detail", detail);
        }
        if !waiting.is_over() {
            let end = row.button("button small", "End").label(format!("End {}", kind.title()));
            page.menu.offer(end, format!("end:{index}"), Choice::End(waiting));
        }
    }
    page.next().await
}

/// What its button does, such as "Resume Hard".
pub fn invitation(waiting: &Waiting) -> String {
    let title = waiting.run.mode.kind().title();
    if waiting.is_over() { format!("{title} result") } else { format!("Resume {title}") }
}

/// How far it has come.
pub fn progress(waiting @ Waiting { run, .. }: &Waiting) -> String {
    let (number, score) = (run.number(run.begun()), run.score());
    match &run.mode {
        Mode::Party(_) if waiting.is_over() => "See who won".to_owned(),
        Mode::Party(_) => format!("Game {number} of {}", run.length().unwrap_or(number)),
        _ if waiting.is_over() => format!("{score} points"),
        _ => format!("Round {number} · {score} points"),
    }
}

/// What tells it from others of its kind.
fn detail(shell: &Shell, Waiting { run, .. }: &Waiting) -> Option<String> {
    let of_mode = match &run.mode {
        Mode::Daily(day) => Some(shell.screen.date(*day)),
        Mode::Party(names) => {
            Some(names.iter().map(|name| isolated(name)).collect::<Vec<_>>().join(", "))
        }
        Mode::Challenge(_, rival) => {
            Some(format!("Against {} with {}", isolated(run.names_for(true)[1]), rival.score()))
        }
        Mode::Marathon(_) | Mode::OneLife => None,
    };
    let of_pace = (run.pace == Pace::Relaxed).then(|| "Relaxed pace".to_owned());
    of_mode.into_iter().chain(of_pace).reduce(|first, second| format!("{first} · {second}"))
}
