//! The title. Its markup is in `static/index.html`, so that it shows before the program has loaded.

use crate::modes::{self, daily};
use crate::run::{Difficulty, Mode};
use crate::save::{Attempt, OwnRun, Waiting};
use crate::{arcade::arcade, keeping, music, records, settings, shell::Shell, waiting};
use minigames::common::sounds;
use promenade::prelude::*;
use std::rc::Rc;

#[derive(Clone)]
enum Choice {
    Marathon(Difficulty),
    Resume(Rc<Waiting>),
    Waiting,
    Daily,
    Modes,
    Arcade,
    Records,
    Settings,
    Keep,
}

/// The buttons that are there before the program is, by their `data-action`.
const BUTTONS: [(&str, Choice); 8] = [
    ("easy", Choice::Marathon(Difficulty::Easy)),
    ("medium", Choice::Marathon(Difficulty::Medium)),
    ("hard", Choice::Marathon(Difficulty::Hard)),
    ("daily", Choice::Daily),
    ("modes", Choice::Modes),
    ("arcade", Choice::Arcade),
    ("records", Choice::Records),
    ("settings", Choice::Settings),
];

/// Shows the title and the screens behind it until the player chooses a run, unless one is chosen.
pub async fn intro(shell: &Shell, mut chosen: Option<OwnRun>) -> OwnRun {
    loop {
        match chosen {
            Some(run) => return run,
            None => chosen = follow(shell, title(shell).await).await,
        }
    }
}

/// Goes where a button leads, and resolves with a run if that is where it ends.
async fn follow(shell: &Shell, choice: Choice) -> Option<OwnRun> {
    match choice {
        Choice::Marathon(difficulty) => return Some(shell.new_run(Mode::Marathon(difficulty))),
        Choice::Resume(run) => return Some(OwnRun::resume(&shell.store, &run, shell.now())),
        Choice::Waiting => return waiting::page(shell).await,
        Choice::Daily => return daily::offer(shell).await,
        Choice::Modes => return modes::choose(shell).await,
        Choice::Records => return records::page(shell).await,
        Choice::Keep => return keeping::page(shell).await,
        Choice::Arcade => arcade(shell, "").await,
        Choice::Settings => settings::page(shell).await,
    }
    None
}

async fn title(shell: &Shell) -> Choice {
    let screen = &shell.screen;
    // That may be the title itself, which dropping hides.
    shell.drop_outgoing();
    let stage = screen.adopt("#title");
    stage.layer().unset("inert");
    if shell.is_linked() {
        shell.end_link();
    }
    shell.enter("intro");
    screen.catch_back(false);
    settings::apply(shell);
    screen.unmark("score");
    screen.audio().play(&music::TITLE);

    let menu = Menu::new(&stage, None);
    show_waiting(shell, &stage, &menu);
    for (name, choice) in BUTTONS {
        menu.bind(&stage, name, Some(choice));
    }
    keeping::secure(shell);
    let bubble = keeping::take_offer(shell).then(|| {
        let bubble = stage.part(".host").button("button small bubble", "Keep your records safe?");
        menu.offer(bubble, "keep", Some(Choice::Keep))
    });

    // The loader notes a button that was pressed before the program arrived.
    let early = screen.marked("choice").unwrap_or_default();
    screen.unmark("choice");
    let mut chosen = BUTTONS.into_iter().find(|(name, _)| *name == early).map(|(_, choice)| choice);
    let choose = async {
        while chosen.is_none() {
            chosen = menu.next().await;
        }
    };
    let choose = alongside(choose, mark_daily(shell, &stage));
    let load = async { _ = shell.kits.load_pack().await };
    alongside(shell.skippable(&shell.book(), choose), load).await;
    // The title's markup outlasts its stage.
    bubble.into_iter().for_each(Node::remove);
    screen.catch_back(true);
    stage.sound(sounds::TAP);
    shell.hand_over(stage);
    chosen.unwrap_or(Choice::Marathon(Difficulty::default()))
}

/// Keeps the Daily's dot true to the date. Never resolves.
async fn mark_daily(shell: &Shell, stage: &Stage) {
    let button = stage.part("[data-action=daily]");
    loop {
        let day = shell.now().day();
        let is_played = Attempt::on(&shell.store, day).is_some();
        button.toggle("played", is_played).label(if is_played { "Daily, played" } else { "Daily" });
        while shell.now().day() == day {
            let midnight =
                shell.screen.real_clock().sleep(1_000 * shell.now().seconds_to_midnight());
            // A timer stands still while the device sleeps, but showing the page again brings a frame.
            race(midnight, stage.frame()).await;
        }
    }
}

/// Offers the run that was played last, and the list of all that wait.
fn show_waiting(shell: &Shell, stage: &Stage, menu: &Menu<Option<Choice>>) {
    Waiting::settle(&shell.store);
    let all = Waiting::all(&shell.store);
    let Some(last) = all.first() else { return shell.screen.unmark("unfinished") };
    shell.screen.mark("unfinished", "");
    let resume = menu.bind(stage, "continue", Some(Choice::Resume(last.clone())));
    resume.part("b").write(waiting::invitation(last));
    resume.part("span").write(waiting::progress(last));
    let list = menu.bind(stage, "waiting", Some(Choice::Waiting));
    list.part("b").write(all.len());
    list.label(format!("{} waiting", all.len()));
}
