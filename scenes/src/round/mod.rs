//! One round and what frames it: the prompt card, the HUD and the pause.

mod card;
mod grade;
mod hud;
mod pause;

pub use grade::Grade;
pub use hud::Hud;
pub use pause::pausable;

use crate::run::Turn;
use crate::shell::Shell;
use crate::{music, records, trouble};
use promenade::input::Signal;
use promenade::prelude::*;
use promenade::round::{Kit, Verdict};
use std::rc::Rc;

/// The bosses' files are asked for this long into a round, when the first game's have arrived.
const PREFETCH_AFTER_MS: u32 = 1_500;
const DRESS_MS: u32 = 50;

/// Plays a round from its card to the end of its exit, and returns it with its result. One that has
/// been played before is replayed. `keep` is told of the round when it is first shown, when it is
/// judged, and when it is over.
pub async fn play_round(
    shell: &Shell,
    hud: &Hud,
    number: usize,
    mut turn: Turn,
    keep: &dyn Fn(&Turn),
) -> Turn {
    let screen = &shell.screen;
    screen.mark("scene", "round");
    screen.mark("round", number);
    screen.mark("game", &turn.ticket.game);
    hud.begin(number, &turn);
    #[cfg(feature = "bots")]
    crate::harness::pin(
        shell,
        &format!("game={}&level={}", turn.ticket.game, turn.ticket.level),
        turn.ticket.seed,
    );
    let is_replay = turn.verdict.is_some() || turn.inputs.is_some();
    let game = match turn.recording() {
        Err(why) if is_replay => Err(why),
        _ => turn.game().ok_or("This game is not in this version."),
    };
    let prefetch = async {
        screen.clock().sleep(PREFETCH_AFTER_MS).await;
        shell.kits.prefetch().await;
    };
    match game {
        Ok(game) => {
            alongside(shell.skippable(perform(shell, hud, game, &mut turn, keep)), prefetch).await
        }
        Err(why) => card::stored_result(shell, &turn, why).await,
    }
    turn.verdict = Some(turn.result());
    keep(&turn);
    hud.bank(turn.result().points);
    #[cfg(feature = "bots")]
    crate::harness::note(screen, &turn);
    turn
}

/// Plays a game at one level until the player quits, or presses a button that says `done`.
pub async fn practise(shell: &Shell, game: &Minigame, level: u8, done: Option<&str>) {
    let next = || Turn::new(game, shell.seed(), level);
    let wanted: &[Signal] = if done.is_some() { &[Signal::Skip] } else { &[] };
    race(shell.screen.signal(wanted), over_and_over(shell, done, &next)).await;
}

/// Plays one round after another until the player quits.
pub async fn over_and_over(shell: &Shell, skip: Option<&str>, next: &dyn Fn() -> Turn) {
    let hud = Hud::new(shell, None, skip);
    shell.play_at(1.0);
    let rounds = async {
        for number in 1.. {
            let turn = play_round(shell, &hud, number, next(), &|_| ()).await;
            records::note_round(shell, &turn);
        }
    };
    pausable(shell, None, Box::pin(rounds)).await;
}

async fn perform(shell: &Shell, hud: &Hud, game: &Minigame, turn: &mut Turn, keep: &dyn Fn(&Turn)) {
    match game {
        Minigame { own_beat: true, .. } => shell.screen.audio().stop(),
        Minigame { boss: true, .. } => shell.screen.audio().play(&music::BOSS),
        _ => shell.screen.audio().play(&music::ROUNDS),
    }
    let (card, kit) = join(card::show(shell, game), load(shell, game)).await;

    turn.ticket.revision = game.revision;
    let keep_verdict = |verdict| keep(&Turn { verdict: Some(verdict), ..turn.clone() });
    keep_verdict(Verdict::default());
    let stage = game.stage(&shell.screen, &kit);
    // Taking in its art and setting its scene are each much work, so they get a task each.
    stage.sleep(DRESS_MS).await;
    let (progress, reports) = async_channel::unbounded();
    let round = game.run(&stage, &kit, &turn.ticket, turn.inputs.as_deref(), progress);
    #[cfg(feature = "bots")]
    let round =
        alongside(round, shell.harness.player_of(turn).play(game, &stage, turn.ticket.seed));
    let ((verdict, recording), (), ()) =
        join3(round, hud.follow(game, reports, &keep_verdict), shell.uncover(card)).await;
    shell.hand_over(stage);
    (turn.verdict, turn.inputs) = (Some(verdict), Some(recording.inputs));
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
