//! One round and what frames it: the prompt card, the HUD and the pause.

mod card;
mod grade;
mod hud;
mod lone;
mod of_run;
mod pause;

pub use grade::{Grade, hang_pictures, tile};
pub use hud::Hud;
pub use lone::{over_and_over, practise};
pub use of_run::{play_next, sit_down};
pub use pause::{Left, Stakes, ending, pausable};

use crate::run::{Inputs, State, Turn};
use crate::shell::Shell;
use crate::{music, trouble};
use promenade::input::Logged;
use promenade::prelude::*;
use promenade::round::{Kit, Ticket, Verdict};
use std::cell::OnceCell;
use std::rc::Rc;

/// The bosses' files are asked for this long into a round, when the first game's have arrived.
const PREFETCH_AFTER_MS: u32 = 1_500;
const DRESS_MS: u32 = 50;

/// Who is told of a round as it happens.
pub struct Keeper<'a> {
    /// It is about to be seen. False calls it off.
    pub show: &'a dyn Fn(&Ticket) -> bool,
    /// Its verdict has been given, and nothing has been animated yet.
    pub judge: &'a dyn Fn(Verdict, Option<Inputs>),
}

/// Plays a round from its card to the end of its exit. In practice, Skip ends it with the verdict
/// that it has had, or else as a miss.
pub async fn play_round(
    shell: &Shell,
    hud: &Hud,
    number: usize,
    ticket: Ticket,
    keeper: Keeper<'_>,
) {
    let (mut turn, judged) = (Turn::of(ticket), OnceCell::new());
    let game = turn.game();
    turn.ticket.revision = game.map_or(turn.ticket.revision, |game| game.revision);
    begin(shell, hud, number, &turn);
    let is_shown = OnceCell::new();
    let show = |ticket: &Ticket| *is_shown.get_or_init(|| (keeper.show)(ticket));
    let judge = |verdict, inputs: Option<Inputs>| {
        judged.get_or_init(|| {
            (keeper.judge)(verdict, inputs.clone());
            State::Judged(verdict, inputs)
        });
    };
    let Some(game) = game else {
        show(&turn.ticket);
        return card::stored_result(shell, &turn, "This game is not in this version.").await;
    };
    let keeper = Keeper { show: &show, judge: &judge };
    shell.skippable(&hud.book, perform(shell, hud, game, &turn.ticket, None, keeper)).await;
    if show(&turn.ticket) {
        judge(Verdict::default(), None);
    }
    turn.state = judged.into_inner().unwrap_or(State::Ahead);
    end(shell, hud, &turn);
}

/// Plays a round again from its inputs, or shows its stored result if that cannot be done.
pub async fn replay_round(shell: &Shell, hud: &Hud, number: usize, mut turn: Turn) {
    begin(shell, hud, number, &turn);
    let judged = OnceCell::new();
    match turn.recording() {
        Ok((game, log)) => {
            let judge = |verdict, inputs| _ = judged.set(State::Judged(verdict, inputs));
            let keeper = Keeper { show: &|_| true, judge: &judge };
            let round = perform(shell, hud, game, &turn.ticket, Some(log), keeper);
            shell.skippable(&hud.book, round).await;
        }
        Err(why) => card::stored_result(shell, &turn, why).await,
    }
    turn.state = judged.into_inner().unwrap_or(turn.state);
    end(shell, hud, &turn);
}

fn begin(shell: &Shell, hud: &Hud, number: usize, turn: &Turn) {
    let Ticket { game, .. } = &turn.ticket;
    shell.screen.mark("scene", "round");
    shell.screen.mark("round", number);
    shell.screen.mark("game", game);
    hud.begin(number, turn);
    #[cfg(feature = "bots")]
    shell.harness.pin(
        &hud.book,
        &format!("game={game}&level={}", turn.ticket.level),
        turn.ticket.seed,
    );
}

fn end(_shell: &Shell, hud: &Hud, turn: &Turn) {
    hud.bank(turn.result().points);
    #[cfg(feature = "bots")]
    crate::harness::note(&_shell.screen, turn);
}

async fn perform(
    shell: &Shell,
    hud: &Hud,
    game: &Minigame,
    ticket: &Ticket,
    replay: Option<&[Logged]>,
    keeper: Keeper<'_>,
) {
    let screen = &shell.screen;
    match game {
        Minigame { own_beat: true, .. } => screen.audio().stop(),
        Minigame { boss: true, .. } => screen.audio().play(&music::BOSS),
        _ => screen.audio().play(&music::ROUNDS),
    }
    let round = async {
        let (card, kit) = join(card::show(shell, game), load(shell, game)).await;
        if !(keeper.show)(ticket) {
            return shell.hand_over(card);
        }
        hud.is_undecided.set(true);
        let stage = game.stage(screen, &kit);
        // Taking in its art and setting its scene are each much work, so they get a task each.
        stage.sleep(DRESS_MS).await;
        let (progress, reports) = async_channel::unbounded();
        let round = async {
            // A game with no exit is over before the HUD hears of its verdict.
            let (verdict, recording) = game.run(&stage, &kit, ticket, replay, progress).await;
            (keeper.judge)(verdict, Some(recording.inputs.into()));
        };
        #[cfg(feature = "bots")]
        let round =
            alongside(round, shell.harness.player_beside(replay).play(game, &stage, ticket.seed));
        let judge =
            |verdict| (keeper.judge)(verdict, screen.recording().map(|it| it.inputs.into()));
        join3(round, hud.follow(game, reports, &judge), shell.uncover(card)).await;
        shell.hand_over(stage);
    };
    let prefetch = async {
        screen.clock().sleep(PREFETCH_AFTER_MS).await;
        shell.kits.prefetch().await;
    };
    alongside(round, prefetch).await;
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
