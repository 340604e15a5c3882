//! A boss is a round of the marathon, and also a whole game in the Arcade.

use super::save::{Book, Store};
use futures::future::LocalBoxFuture;
use promenade::prelude::*;
use promenade::round::Kit;
use std::cell::Cell;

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
    pub game: &'static str,
    /// Where its records and progress go. In practice they last only as long as the visit.
    pub book: &'a Book,
    /// Where what the player makes goes, in practice too.
    pub own: &'a Store,
    /// What quitting now would lose, as a sentence. While there is one, Quit asks first.
    pub at_stake: &'a Cell<Option<&'static str>>,
    /// Who plays, in a test. The game runs its bot beside itself with a [`Hand`] for this player.
    #[cfg(feature = "bots")]
    pub player: promenade::testing::Player<'a>,
}

impl Visit<'_> {
    /// Offers a full-length score, which decides the medal. Says whether it is a new best.
    pub fn score(&self, points: u32) -> bool {
        self.book.note_score(self.game, points)
    }

    /// Reads a card, and picks one of its buttons. The choice waits for the key or the finger to come up.
    #[cfg(feature = "bots")]
    pub async fn have_bot_pick<A>(
        &self,
        choice: impl Future<Output = A>,
        page: &Stage,
        button: &str,
    ) -> A {
        let hand = Hand::new(page, self.player, self.seed);
        let pick = async {
            if !matches!(self.player, promenade::testing::Player::Idle) {
                hand.think(2_000).await;
                hand.pick(hand.see(button)[0]).await;
            }
        };
        join(choice, pick).await.0
    }

    pub fn best(&self) -> u32 {
        self.book.record(self.game).best
    }
}
