//! The Records screen.

use crate::keeping::{self, transfer};
use crate::kits::{caption, frame};
use crate::medals::Medal;
use crate::menu::Page;
use crate::modes::daily;
use crate::outro::{Finish, Standing, outro};
use crate::run::{Kind, Run};
use crate::save::{self, Best, Bests, Dailies, Latest, OwnRun};
use crate::shell::Shell;
use minigames::common::save::{Pace, Scores};
use promenade::prelude::*;

/// Four weeks.
const DAYS_SHOWN: u32 = 28;

#[derive(Clone)]
enum Choice {
    /// A panel, which the keys visit so as to scroll to it.
    Read,
    Earlier,
    Later,
    Export,
    Import,
    Keep,
    Erase,
    Open(Run, Standing),
    Back,
}

const BUTTONS: [(&str, Choice); 6] = [
    ("earlier", Choice::Earlier),
    ("later", Choice::Later),
    ("export", Choice::Export),
    ("import", Choice::Import),
    ("keep", Choice::Keep),
    ("erase", Choice::Erase),
];

/// Resolves with a run if a replay leads to one, or with none for the title.
pub async fn page(shell: &Shell) -> Option<OwnRun> {
    loop {
        let next = match choose(shell).await {
            Either::Left(opened) => transfer::import(shell, opened).await,
            Either::Right(Choice::Open(run, standing)) => {
                outro(shell, &Finish::new(run, standing)).await
            }
            Either::Right(Choice::Keep) => keeping::page(shell).await,
            Either::Right(Choice::Erase) => {
                transfer::erase(shell).await;
                None
            }
            Either::Right(_) => return None,
        };
        if next.is_some() {
            return next;
        }
    }
}

/// Resolves with a file that was chosen, or a button that leads off the page.
async fn choose(shell: &Shell) -> Either<transfer::Opened, Choice> {
    let page = Page::sheet(shell, "records", "Records", Choice::Back);
    let (stage, pace) = (page.stage(), shell.book().pace);
    page.body().markup(include_str!("records.html"));
    for panel in [".of-bests", ".of-recent", ".of-medals"] {
        page.menu.offer(stage.part(panel), "read", Choice::Read);
    }
    for (name, choice) in BUTTONS {
        page.menu.bind(stage, name, choice);
    }
    bests(shell, &page, pace);
    chart(shell, stage.part(".chart"));
    let pictures = medals(shell, stage, pace);
    alongside(leaf_through(shell, &page), shell.kits.hang_later(&pictures)).await
}

/// Turns the calendar's pages until something else is chosen.
async fn leaf_through(shell: &Shell, page: &Page<'_, Choice>) -> Either<transfer::Opened, Choice> {
    let (stage, now) = (page.stage(), shell.now());
    let (dailies, today) = (Dailies::read(&shell.store), now.day());
    let (streak, played) = (dailies.streak(today, now), dailies.0.len());
    stage.part(".streak").write(format!("Daily: streak {streak}, {played} played"));

    let (mut last_day, mut is_importing) = (today, false);
    loop {
        let first_day =
            daily::calendar(shell, stage.part(".calendar"), &dailies, last_day, DAYS_SHOWN);
        let [from, to] = [first_day, last_day].map(|day| shell.screen.date(day));
        stage.part(".span").write(format!("{from} to {to}"));
        // Older browsers do not say when the chooser is closed, so any button ends the wait too.
        let opened =
            async { if is_importing { transfer::open(shell).await } else { pending().await } };
        let choice = match race(opened, page.next()).await {
            Either::Left(opened) => return Either::Left(opened),
            Either::Right(choice) => choice,
        };
        is_importing = matches!(choice, Choice::Import);
        match choice {
            Choice::Earlier if dailies.0.range(..first_day).next().is_some() => {
                last_day = first_day - 1
            }
            Choice::Later => last_day = today.min(last_day + DAYS_SHOWN),
            Choice::Export => {
                _ = stage.part(".exported").write(transfer::export(shell)).scroll_into_view()
            }
            Choice::Earlier | Choice::Read | Choice::Import => {}
            Choice::Keep | Choice::Erase | Choice::Open(..) | Choice::Back => {
                return Either::Right(choice);
            }
        }
    }
}

fn bests(shell: &Shell, page: &Page<Choice>, pace: Pace) {
    let (stage, bests) = (page.stage(), shell.store.read::<Bests>());
    if pace == Pace::Relaxed {
        stage.part("h3").write("Bests at the relaxed pace");
    }
    let list = stage.part(".bests");
    for kind in Kind::SOLO {
        let run = Best::of(&shell.store, kind, pace);
        let top = bests.of(kind, pace).map(|top| top.score);
        let Some(score) = top.or(run.as_ref().map(Run::score)) else { continue };
        let tile = match run.filter(|run| run.score() == score) {
            Some(run) => {
                let (button, name) =
                    (list.button("best", kind.title()), format!("best:{}", kind.id()));
                page.menu.offer(button, name, Choice::Open(run, Standing::Best))
            }
            None => list.text("best", kind.title()),
        };
        tile.class(kind.id()).text("points", score);
    }
    if let Some(last) = shell.store.item::<Latest>(Latest::RUN) {
        let button = stage.part(".replays").button("button small", "Last run");
        page.menu.offer(button, "last", Choice::Open(last.run.clone(), Standing::Last));
    }
}

fn chart(shell: &Shell, chart: Node) {
    let recent = save::recent(&shell.store);
    let most = recent.iter().fold(1, |most, line| line.score.max(most));
    for line in recent.into_iter().rev() {
        let bar = chart.group("bar").class(line.kind.id()).attr("role", "listitem");
        bar.style("--share", line.score as f32 / most as f32);
        let pace = if line.pace == Pace::Relaxed { ", relaxed" } else { "" };
        bar.text("points", line.score);
        bar.markup(" ").text("kind", format!("{}{pace}", line.kind.title()));
    }
}

/// Returns the frames for the games' pictures.
fn medals<'s>(shell: &Shell, stage: &'s Stage, pace: Pace) -> Vec<(&'static Minigame, Node<'s>)> {
    let (list, scores) = (stage.part(".medals"), shell.store.read::<Scores>());
    let (mut won, mut frames) = (0_u32, Vec::new());
    for game in minigames::every() {
        let record = scores.of(game.id, pace);
        let (medal, item) = (Medal::of(game, record), list.group("won").attr("role", "listitem"));
        let picture = frame(item, game).attr("role", "img").label(caption(game));
        item.attr("title", caption(game)).text("points", record.best);
        item.group("medal").class(medal.id()).attr("role", "img").label(medal.words());
        won += u32::from(medal != Medal::None);
        frames.push((game, picture));
    }
    stage.part(".tally").write(format!("Medals: {won} of {}", frames.len()));
    frames
}
