//! The authors' panel, with this game's scenes in it. `cargo xtask play` shows it.

use crate::address::SCENES;
use promenade::Screen;
use promenade::testing::Workbench;

pub fn install(screen: &Screen) -> Workbench {
    let mut places: Vec<String> =
        SCENES.iter().map(|(scene, _)| format!("scene={scene}")).collect();
    places.extend(["easy", "medium", "hard"].map(|difficulty| format!("difficulty={difficulty}")));
    places.extend(minigames::every().map(|game| format!("game={}", game.id)));
    places.extend(
        minigames::BOSSES.iter().map(|boss| format!("scene=arcade&game={}", boss.round.id)),
    );
    Workbench::install(screen, &places)
}
