//! Endless rounds that get faster. One miss ends them, unless a boss has earned a shield.

use crate::round::{Hud, play_round};
use crate::run::{Mode, Run};
use crate::{records, shell::Shell};
use promenade::prelude::*;
use std::cell::RefCell;

const ROUNDS_A_STEP: usize = 3;
/// In tenths, as the speed is shown.
const SLOWEST: usize = 10;
const FASTEST: usize = 20;
const LEVELS_A_ROUND: usize = 3;

/// Leaves in the run only the rounds that were played.
pub async fn play(shell: &Shell, run: &RefCell<Run>) {
    let hud = Hud::new(shell, None, None);
    let mut plan = std::mem::take(&mut run.borrow_mut().turns).into_iter();
    let mut laps = Rng::new(run.borrow().seed);
    let (mut index, mut shields, mut news) = (0, 0_u32, None);
    loop {
        let Some(mut turn) = plan.next() else {
            plan = Run::new(Mode::OneLife, laps.seed(), false).turns.into_iter();
            continue;
        };
        let Some(game) = turn.game() else { continue };
        turn.ticket.level = (index * LEVELS_A_ROUND).min(100) as u8;
        let tenths = (SLOWEST + index / ROUNDS_A_STEP).min(FASTEST);
        shell.play_at(if game.real_time { 1.0 } else { tenths as f64 / 10.0 });
        let is_faster =
            index > 0 && index % ROUNDS_A_STEP == 0 && SLOWEST + index / ROUNDS_A_STEP <= FASTEST;
        let words = news.take().or(is_faster.then_some("Faster!"));
        let aside =
            hud.aside(&format!("{} ×{}.{}", words.unwrap_or("Speed"), tenths / 10, tenths % 10));
        aside.toggle("news", words.is_some());
        if shields > 0 {
            aside.text("shield", shields).attr("role", "img").label(format!("Shields: {shields}"));
        }

        let turn = play_round(shell, &hud, index + 1, turn, &|_| ()).await;
        records::note_round(shell, &turn);
        let won = turn.result().won;
        run.borrow_mut().turns.push(turn);
        match (won, shields) {
            (false, 0) => return,
            (false, _) => (shields, news) = (shields - 1, Some("Shield lost!")),
            (true, _) if game.boss => (shields, news) = (shields + 1, Some("A shield!")),
            (true, _) => {}
        }
        index += 1;
    }
}
