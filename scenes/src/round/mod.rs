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
use crate::{music, records, trouble};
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
    match entry.game {
        Minigame { own_beat: true, .. } => shell.screen.audio().stop(),
        Minigame { boss: true, .. } => shell.screen.audio().play(&music::BOSS),
        _ => shell.screen.audio().play(&music::ROUNDS),
    }
    hud.begin(number, entry.game);
    let verdict = shell.skippable(perform(shell, hud, entry, replay)).await;
    hud.bank(verdict.points);
    records::note_round(shell, entry, verdict);
    #[cfg(feature = "bots")]
    crate::harness::note(&shell.screen, verdict);
    verdict
}

/// Plays one round after another until the player quits.
pub async fn over_and_over(
    shell: &Shell,
    skip: Option<&str>,
    replay: Option<&[Logged]>,
    next: &dyn Fn() -> Entry,
) {
    let hud = Hud::new(shell, None, skip);
    let rounds = async {
        for number in 1.. {
            play_round(shell, &hud, number, &next(), replay).await;
        }
    };
    pausable(shell, Box::pin(rounds)).await;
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
    let round = alongside(round, shell.harness.player().play(game, &stage, ticket.seed));
    let ((verdict, _), (), ()) = join3(round, hud.follow(game, reports), shell.uncover(card)).await;
    shell.hand_over(stage);
    verdict
}

/// Loads a game's files, offering to retry for as long as that fails.
pub async fn load(shell: &Shell, game: &Minigame) -> Rc<Kit> {
    loop {
        match shell.kits.load(game).await {
            Ok(kit) => return kit,
            Err(error) => trouble::offer_retry(&shell.screen, &error).await,
        }
    }
}
