//! Pausing: on request, or when the player leaves. The stage is covered, so a pause buys no look.

use crate::run::{Mode, Run};
use crate::shell::Shell;
use futures::future::LocalBoxFuture;
use minigames::common::Question;
use promenade::input::Signal;
use promenade::prelude::*;

const COUNT_MS: u32 = 400;
const INTERRUPTIONS: &[Signal] = &[Signal::Pause, Signal::Away];

/// How things stand as a pause begins.
pub struct Stakes {
    /// The cover hides the HUD, so this says what it did.
    pub place: String,
    /// What quitting costs, if anything. Then Quit asks first.
    pub loss: Option<&'static str>,
    /// For a run that would wait after Quit, the question that comes before giving it up.
    pub ending: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Left {
    Quit,
    GaveUp,
}

/// Runs some rounds. Resolves with `None` when they end, or drops them if the player leaves.
pub async fn pausable(
    shell: &Shell,
    stakes: &dyn Fn() -> Stakes,
    rounds: LocalBoxFuture<'_, ()>,
) -> Option<Left> {
    match race(rounds, until_left(&shell.screen, stakes)).await {
        Either::Left(()) => None,
        Either::Right(left) => Some(left),
    }
}

/// What giving a run up means.
pub fn ending(run: &Run) -> String {
    match (&run.mode, run.score()) {
        (Mode::Daily(_), score) => {
            format!("End this Daily for good? It counts with {score} points.")
        }
        (Mode::OneLife, score) => format!("End this life? It counts with {score} points."),
        (Mode::Party(_), _) => "End the party? The scores will be lost.".to_owned(),
        (_, score) => format!("End this run? Its {score} points will be lost."),
    }
}

async fn until_left(screen: &Screen, stakes: &dyn Fn() -> Stakes) -> Left {
    loop {
        // A link opened in a background tab gives no signal.
        if !screen.is_hidden() {
            screen.signal(INTERRUPTIONS).await;
        }
        let _paused = screen.pause();
        loop {
            match race(choose(screen, stakes()), screen.signal(&[Signal::Back])).await {
                Either::Left(Some(left)) => return left,
                Either::Left(None) => {}
                // Whoever presses Back again wants out, so it must not light the fuse.
                Either::Right(_) => continue,
            }
            if let Either::Left(()) = race(count_in(screen), screen.signal(INTERRUPTIONS)).await {
                break;
            }
        }
    }
}

fn cover(screen: &Screen) -> Stage {
    let stage = screen.overlay("pause");
    stage.cover_others();
    stage.layer().class("rays").class("notice");
    stage
}

/// Resolves with `None` to resume.
async fn choose(screen: &Screen, stakes: Stakes) -> Option<Left> {
    let left = offer(screen, &stakes).await?;
    let question = match (left, stakes.loss, &stakes.ending) {
        (Left::Quit, Some(loss), _) => Question::new(loss, "Quit").named("menu"),
        (Left::GaveUp, _, Some(ending)) => Question::new(ending, "End it"),
        _ => return Some(left),
    };
    question.or("resume", "Play on").ask(screen).await.then_some(left)
}

async fn offer(screen: &Screen, stakes: &Stakes) -> Option<Left> {
    let stage = cover(screen);
    stage.markup(include_str!("pause.html")).part(".host").sprite("uno");
    stage.part(".where").write(&stakes.place);
    let menu = Menu::new(&stage, None);
    menu.bind(&stage, "resume", None);
    let quit = menu.bind(&stage, "menu", Some(Left::Quit));
    if stakes.ending.is_some() {
        quit.write("Save and quit");
        let give_up = stage.part(".ways").button("button small", "Give up");
        menu.offer(give_up, "end", Some(Left::GaveUp));
    }
    match race(menu.next(), screen.signal(&[Signal::Pause])).await {
        Either::Left(left) => left,
        Either::Right(_) => None,
    }
}

async fn count_in(screen: &Screen) {
    let stage = cover(screen);
    // Nothing listens, so a finger or a key that goes down now is the game's when it resumes.
    stage.layer().class("counting");
    for number in ["3", "2", "ONE"] {
        stage.layer().clear().markup(r#"<h2 class="shout count"></h2>"#).part("h2").write(number);
        stage.sleep(COUNT_MS).await;
    }
}
