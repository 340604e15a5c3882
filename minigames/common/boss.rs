//! A boss is a round of the marathon, and also a whole game in the Arcade.

use futures::future::LocalBoxFuture;
use promenade::prelude::*;
use promenade::round::Kit;

/// A whole game. It resolves when the player is done with it, and is dropped if they quit.
pub type Full = for<'s> fn(&'s Screen, &'s Visit<'s>) -> LocalBoxFuture<'s, ()>;

pub struct Boss {
    pub round: Minigame,
    pub title: &'static str,
    /// What its card says under the prompt: all that a new player needs for the round.
    pub briefing: &'static str,
    /// The least scores of a bronze, a silver and a gold medal at full length.
    pub medals: [u32; 3],
    pub full: Full,
}

/// What a whole game is given.
pub struct Visit<'a> {
    pub kit: &'a Kit,
    pub seed: u32,
    /// The `code` of a link such as `?scene=arcade&game=moon&code=…`.
    pub code: Option<&'a str>,
    pub memory: &'a dyn Memory,
    /// Who plays, in a test. The game runs its bot beside itself with a [`Hand`] for this player.
    #[cfg(feature = "bots")]
    pub player: promenade::testing::Player<'a>,
}

/// One game's part of the save. Records only ever improve, so two tabs cannot undo each other.
pub trait Memory {
    /// Offers a full-length score, which decides the medal. Says whether it is a new best.
    fn score(&self, points: u32) -> bool {
        self.raise("best", points)
    }
    /// A record in which more is better, such as levels done. 0 if there is none.
    fn most(&self, name: &str) -> u32;
    /// Keeps a value if it is the most so far, and says whether it was.
    fn raise(&self, name: &str, value: u32) -> bool;
    /// A record in which less is better, such as a time.
    fn least(&self, name: &str) -> Option<u32>;
    /// Keeps a value if it is the least so far, and says whether it was.
    fn lower(&self, name: &str, value: u32) -> bool;
    /// Some text that the game kept, such as a level being drawn.
    fn text(&self, name: &str) -> Option<String>;
    fn keep_text(&self, name: &str, text: &str);
}
