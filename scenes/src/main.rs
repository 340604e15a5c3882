//! Only One: an intro, twenty rounds, an outro.

mod address;
mod arcade;
#[cfg(feature = "bots")]
mod harness;
mod intro;
mod jump;
mod keeping;
mod kits;
#[cfg(test)]
mod layers;
mod links;
mod marathon;
mod medals;
mod menu;
mod modes;
mod music;
mod outro;
mod records;
mod roster;
mod round;
mod run;
mod save;
mod settings;
mod shell;
mod trouble;
mod viewer;
mod waiting;

use intro::intro;
use marathon::marathon;
use outro::outro;
use promenade::prelude::*;
use save::OwnRun;
use shell::Shell;

/// Smaller than the standard allocator, and it takes constant time. `SmallGlobalTlsf` is smaller
/// still, but never joins the pages that it adds, so a buffer that keeps growing wastes them all.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn main() {
    promenade::launch(async |screen| {
        screen.on_panic(trouble::crashed);
        let address = match address::read(screen) {
            Ok(address) => address,
            Err(complaint) => return trouble::bad_address(screen, &complaint),
        };
        let shell = Shell::new(screen, &address);
        screen.catch_back(true);
        let game = async {
            let mut next = jump::jump(&shell, address.goal).await;
            loop {
                next = start(&shell, next).await;
            }
        };
        alongside(
            alongside(game, settings::follow(&shell)),
            trouble::show_notices(&shell, address.remark),
        )
        .await
    });
}

/// One game, from the title unless its run is already chosen. Returns the next if the outro chose it.
async fn start(shell: &Shell, chosen: Option<OwnRun>) -> Option<OwnRun> {
    let run = intro(shell, chosen).await;
    let finish = marathon(shell, run).await?;
    keeping::secure(shell);
    outro(shell, &finish).await
}
