//! Scoring a replay again from its inputs, so that no score rests on what a link claims.

use crate::round::load;
use crate::run::{Run, State};
use crate::shell::Shell;
use promenade::prelude::*;
use promenade::time::Clock;

/// Fast-forwards every round out of sight. `None` if the player will not wait.
pub async fn recompute(shell: &Shell, run: &mut Run) -> Option<()> {
    let cover = shell.screen.overlay("rewind");
    cover.layer().class("rays").class("notice").markup(include_str!("rewind.html"));
    // Each round's style sheet would have the page under the cover styled afresh.
    shell.drop_outgoing();
    let (menu, bar) = (Menu::new(&cover, ()), cover.part("progress").attr("max", run.turns.len()));
    menu.bind(&cover, "cancel", ());
    let rounds = async {
        let count = run.turns.len();
        for (index, turn) in run.turns.iter_mut().enumerate() {
            bar.attr("value", index);
            cover.part(".lead").write(format!("Round {} of {count}", index + 1));
            let Ok((game, inputs)) = turn.recording() else { continue };
            let kit = load(shell, game).await;
            let (stage, _leap) = (game.stage(&shell.screen, &kit), Leap::new(shell.screen.clock()));
            stage.layer().attr("hidden", "");
            let unheard = async_channel::unbounded().0;
            let (verdict, _) = game.run(&stage, &kit, &turn.ticket, Some(inputs), unheard).await;
            if let State::Judged(claimed, _) = &mut turn.state {
                *claimed = verdict;
            }
        }
    };
    matches!(race(rounds, menu.next()).await, Either::Left(())).then_some(())
}

/// Fast-forwards a clock until it is dropped.
struct Leap<'a>(&'a Clock, f64);

impl<'a> Leap<'a> {
    fn new(clock: &'a Clock) -> Self {
        let leap = Self(clock, clock.rate());
        clock.set_rate(f64::INFINITY);
        leap
    }
}

impl Drop for Leap<'_> {
    fn drop(&mut self) {
        self.0.set_rate(self.1);
    }
}
