//! Only One: an intro, twenty rounds, an outro.

mod address;
mod arcade;
mod difficulty;
#[cfg(feature = "bots")]
mod harness;
mod intro;
mod jump;
mod kits;
mod link;
mod marathon;
mod music;
mod outro;
mod plan;
mod records;
mod round;
mod save;
mod shell;
mod trouble;

use arcade::arcade;
use difficulty::Difficulty;
use intro::{Choice, intro};
use marathon::marathon;
use minigames::common::code;
use outro::{Next, outro};
use promenade::prelude::*;
use shell::Shell;

/// A third the size of the standard allocator, and it takes constant time.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    promenade::launch(async |screen| {
        screen.on_panic(trouble::crashed);
        let address = match address::read(screen) {
            Ok(address) => address,
            Err(complaint) => return trouble::bad_address(screen, &complaint),
        };
        let shell = Shell::new(screen, &address);
        let game = async {
            jump::jump(&shell, address.goal).await;
            loop {
                start(&shell).await;
            }
        };
        alongside(alongside(game, shell.mute_on_request()), trouble::show_notices(&shell)).await
    });
}

/// One visit, from the title until the player asks for the title again.
async fn start(shell: &Shell) {
    match intro(shell).await {
        Choice::Marathon(difficulty) => marathons(shell, difficulty, 1).await,
        Choice::Arcade => arcade(shell, "").await,
    }
}

/// A marathon from some round on and its outro, then whole ones for as long as "One more!" is picked.
async fn marathons(shell: &Shell, difficulty: Difficulty, mut first_round: usize) {
    while let Some(run) = marathon(shell, difficulty, first_round).await
        && outro(shell, &run).await == Next::Again
    {
        first_round = 1;
    }
}
