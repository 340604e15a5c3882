//! Finding a game by its id.

#[cfg(feature = "bots")]
mod faulty;

use promenade::round::Minigame;

/// The build with bots also has games that only tests can reach.
pub fn find(id: &str) -> Option<&'static Minigame> {
    #[cfg(feature = "bots")]
    for game in [&minigames::template::GAME, &faulty::GAME] {
        if game.id == id {
            return Some(game);
        }
    }
    minigames::find(id)
}
