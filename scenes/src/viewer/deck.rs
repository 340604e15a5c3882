//! Watching rounds, with pause, speed and jumps.

use crate::round::{Hud, hang_pictures, replay_round, tile};
use crate::run::Run;
use crate::shell::Shell;
use minigames::common::save::{Book, Pace};
use promenade::input::Signal;
use promenade::prelude::*;
use std::cell::Cell;
use std::ops::Range;

const SPEEDS: [(f64, &str); 4] = [(1.0, "×1"), (2.0, "×2"), (4.0, "×4"), (0.5, "×½")];

#[derive(Clone, Copy)]
enum Control {
    /// Shuts the grid, or else pauses, or else closes.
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
    let (_awake, mut paused) = (shell.screen.keep_awake(), None);
    let is_choosing = Cell::new(false);
    while let Some(index) = rounds.next() {
        hud.show_run(run, index, run.names_for(is_own));
        let has_ended = Cell::new(false);
        let work_the_deck = async {
            loop {
                shell.play_at(Pace::Full, SPEEDS[speed].0);
                deck.part(".speed").write(SPEEDS[speed].1);
                grid.toggle("absent", !is_choosing.get());
                if has_ended.get() && !is_choosing.get() {
                    return run.begun();
                }
                let pause = async {
                    shell.screen.signal(&[Signal::Pause]).await;
                    Control::Pause
                };
                let shown = if is_choosing.get() { run.begun() } else { 0 };
                let next = alongside(menu.next(), hang_pictures(&shell.kits, grid, run, shown));
                match race(next, pause).await.into_inner() {
                    Control::Back if is_choosing.get() => is_choosing.set(false),
                    Control::Back if paused.is_none() => paused = Some(shell.screen.pause()),
                    Control::Back | Control::Close => return run.begun(),
                    Control::Pause => paused = paused.is_none().then(|| shell.screen.pause()),
                    Control::Speed => speed = (speed + 1) % SPEEDS.len(),
                    Control::Rounds => is_choosing.set(!is_choosing.get()),
                    Control::Earlier => return index.saturating_sub(1),
                    Control::Later => return index + 1,
                    Control::Round(index) => {
                        is_choosing.set(false);
                        return index;
                    }
                }
            }
        };
        let is_last = rounds.is_empty();
        let replay = async {
            replay_round(shell, &hud, run.number(index), run.turns[index].clone()).await;
            // The viewer does not close under a player who is choosing a round.
            if is_last && is_choosing.get() {
                has_ended.set(true);
                pending::<()>().await;
            }
        };
        if let Either::Left(jump) = race(work_the_deck, replay).await {
            rounds = jump..run.begun();
        }
    }
}
