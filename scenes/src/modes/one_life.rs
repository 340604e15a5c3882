//! One Life's speed and shields, as they are shown between its rounds.

use crate::round::Hud;
use crate::run::Run;
use crate::run::one_life::{shields, shields_won, speed_tenths};
use crate::{roster, shell::Shell};
use promenade::prelude::*;
use promenade::round::Ticket;

/// Sets the speed and the HUD for the next round.
pub fn set_scene(shell: &Shell, hud: &Hud, run: &Run, next: &Ticket) {
    let index = run.turns.len();
    let tenths = speed_tenths(index);
    let is_real_time = roster::find(&next.game).is_some_and(|game| game.real_time);
    shell.play_at(run.pace, if is_real_time { 1.0 } else { tenths as f64 / 10.0 });
    hud.set_score(run.score());
    let news = match run.turns.last().map(shields_won) {
        Some(..0) => Some("Shield lost!"),
        Some(1..) => Some("A shield!"),
        Some(0) if tenths > speed_tenths(index - 1) => Some("Faster!"),
        _ => None,
    };
    let aside = hud.aside(&format!("{} ×{}.{}", news.unwrap_or("Speed"), tenths / 10, tenths % 10));
    aside.toggle("news", news.is_some());
    if let Some(shields @ 1..) = shields(&run.turns) {
        aside.text("shield", shields).attr("role", "img").label(format!("Shields: {shields}"));
    }
}
