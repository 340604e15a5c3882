//! One round and what frames it: the prompt card, the HUD and the pause.

mod card;
mod grade;
mod hud;
mod pause;

pub use grade::Grade;
pub use hud::Hud;
pub use pause::pausable;

use crate::plan::Entry;
use crate::shell::Shell;
use crate::trouble;
use promenade::input::Logged;
use promenade::prelude::*;
use promenade::round::{Kit, Verdict};
use std::rc::Rc;

/// Plays a round from its card to the end of its exit, by the player or from a log.
pub async fn play_round(
    shell: &Shell,
    hud: &Hud,
    number: usize,
    entry: &Entry,
    replay: Option<&[Logged]>,
) -> Verdict {
    shell.screen.mark("scene", "round");
    shell.screen.mark("round", number);
    shell.screen.mark("game", entry.game.id);
    hud.begin(number, entry.game);
    let verdict = shell.skippable(perform(shell, hud, entry, replay)).await;
    hud.bank(verdict.points);
    #[cfg(feature = "bots")]
    crate::harness::note(&shell.screen, verdict);
    verdict
}

async fn perform(
    shell: &Shell,
    hud: &Hud,
    Entry { game, ticket }: &Entry,
    replay: Option<&[Logged]>,
) -> Verdict {
    let (card, kit) = join(card::show(shell, game), load(shell, game)).await;

    let stage = game.stage(&shell.screen, &kit);
    let (progress, reports) = async_channel::unbounded();
    let round = game.run(&stage, &kit, ticket, replay, progress);
    #[cfg(feature = "bots")]
    let round = alongside(round, shell.harness.play(game, &stage, ticket.seed));
    let ((verdict, _), (), ()) = join3(round, hud.follow(game, reports), shell.uncover(card)).await;
    shell.hand_over(stage);
    verdict
}

async fn load(shell: &Shell, game: &Minigame) -> Rc<Kit> {
    loop {
        match shell.kits.load(game).await {
            Ok(kit) => return kit,
            Err(error) => trouble::offer_retry(&shell.screen, &error).await,
        }
    }
}
