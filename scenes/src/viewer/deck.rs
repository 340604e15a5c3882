//! Watching rounds, with pause, speed and jumps.

use crate::round::{Hud, replay_round, tile};
use crate::run::Run;
use crate::shell::Shell;
use minigames::common::save::{Book, Pace};
use promenade::input::Signal;
use promenade::prelude::*;
use std::ops::Range;

const SPEEDS: [(f64, &str); 4] = [(1.0, "×1"), (2.0, "×2"), (4.0, "×4"), (0.5, "×½")];

#[derive(Clone, Copy)]
enum Control {
    /// Pauses, and closes when paused.
    Back,
    Close,
    Pause,
    Speed,
    Rounds,
    Earlier,
    Later,
    Round(usize),
}

const BUTTONS: [(&str, Control); 6] = [
    ("menu", Control::Close),
    ("earlier", Control::Earlier),
    ("pause", Control::Pause),
    ("later", Control::Later),
    ("speed", Control::Speed),
    ("rounds", Control::Rounds),
];

/// Plays some rounds of a run, and resolves after the last or when the player closes it. A jump
/// beyond them goes on to the end of the run.
pub async fn watch(shell: &Shell, run: &Run, mut rounds: Range<usize>, is_own: bool) {
    let hud = Hud::new(shell, Book { pace: Pace::Full, ..shell.book() }, run.length(), None);
    let deck = shell.screen.overlay("deck");
    let grid = deck.markup(include_str!("controls.html")).part(".recap");
    let (menu, mut speed) = (Menu::new(&deck, Control::Back), 0);
    for (name, control) in BUTTONS {
        menu.bind(&deck, name, control);
    }
    for index in 0..run.begun() {
        tile(&menu, grid, run, index, Control::Round(index));
    }
    while let Some(index) = rounds.next() {
        hud.show_run(run, index, run.names_for(is_own));
        let work_the_deck = async {
            let (mut paused, mut choosing) = (None, false);
            loop {
                shell.play_at(Pace::Full, SPEEDS[speed].0);
                deck.part(".speed").write(SPEEDS[speed].1);
                grid.toggle("absent", !choosing);
                let pause = async {
                    shell.screen.signal(&[Signal::Pause]).await;
                    Control::Pause
                };
                match race(menu.next(), pause).await.into_inner() {
                    Control::Back if paused.is_none() => paused = Some(shell.screen.pause()),
                    Control::Back | Control::Close => return run.begun(),
                    Control::Pause => paused = paused.is_none().then(|| shell.screen.pause()),
                    Control::Speed => speed = (speed + 1) % SPEEDS.len(),
                    Control::Rounds => choosing = !choosing,
                    Control::Earlier => return index.saturating_sub(1),
                    Control::Later => return index + 1,
                    Control::Round(index) => return index,
                }
            }
        };
        let replay = replay_round(shell, &hud, run.number(index), run.turns[index].clone());
        if let Either::Left(jump) = race(work_the_deck, replay).await {
            rounds = jump..run.begun();
        }
    }
}
