//! The minigame contract: an entrance, one timed play, and an exit.
//!
//! ```no_run
//! use promenade::prelude::*;
//!
//! async fn play(stage: &Stage, round: Round<'_>) -> Outcome {
//!     let balloon = stage.sprite("balloon").at((500, 500)).pickable("balloon");
//!     balloon.pop_in(300).await;
//!
//!     let played = round.play(5_000, async |input| input.click(balloon).await).await;
//!     let outcome = played.judge(|()| true);
//!
//!     balloon.pop_out(300).await;
//!     outcome
//! }
//! ```
//!
//! The types go `Round → Played → Outcome`, so a game cannot play twice:
//!
//! ```compile_fail,E0382
//! # use promenade::prelude::*;
//! async fn play(_: &Stage, round: Round<'_>) -> Outcome {
//!     let _ = round.play(1_000, async |_| ()).await;
//!     round.play(1_000, async |_| ()).await.miss()
//! }
//! ```
//!
//! nor keep a click beyond its play:
//!
//! ```compile_fail
//! # use promenade::prelude::*;
//! async fn play(stage: &Stage, round: Round<'_>) -> Outcome {
//!     let node = stage.group("late");
//!     round.play(1_000, async |input| input.click(node)).await.miss()
//! }
//! ```

mod ghost;
mod kit;
mod level;
mod minigame;
mod played;
mod record;

pub use kit::Kit;
pub use level::{Level, Scalable};
pub use minigame::{Minigame, Play};
pub use played::{Outcome, Played};
pub use record::{Progress, Recording, Ticket, Verdict};

pub(crate) use record::Live;

use crate::input::{Feed, Input, Logged};
use crate::{Rng, Stage, alongside};
use async_channel::Sender;
use futures::future::LocalBoxFuture;

/// How often the time left is reported.
const REPORT_MS: u32 = 250;

/// One go at a minigame.
///
/// ```no_run
/// # use promenade::prelude::*;
/// async fn play(stage: &Stage, mut round: Round<'_>) -> Outcome {
///     let count = round.level.between(2, 5);
///     let door = |index| stage.sprite("door").at((100 + 200 * index, 500)).pickable("door");
///     let doors: Vec<Node> = (0..count).map(door).collect();
///     let lucky = round.rng.below(doors.len());
///     let played = round.play(4_000, async |input| input.pick(&doors).await).await;
///     played.judge(|picked| picked == lucky)
/// }
/// ```
pub struct Round<'r> {
    /// How hard it should be.
    pub level: Level,
    /// The only source of chance that its rules may use.
    pub rng: Rng,
    /// The game's files.
    pub kit: &'r Kit,
    game: &'r Minigame,
    stage: &'r Stage,
    log: Feed<Logged>,
    replay: Option<&'r [Logged]>,
    progress: Sender<Progress>,
}

impl Round<'_> {
    /// Lights the fuse and gives `body` the player's input. Resolves when `body` returns, or after
    /// `ms`, when `body` is dropped; either way the result is yet to be judged.
    ///
    /// Write `async |input| …` without `move`, so that what the body changes is still there after
    /// a timeout.
    pub async fn play<T>(self, ms: u32, body: impl AsyncFnOnce(&Input) -> T) -> Played<T> {
        let mut value = None;
        let input = self.listen();
        let left_ms =
            self.burn(ms, &input, Box::pin(async { value = Some(body(&input).await) })).await;
        Played::new(value, self.game.most_points(), input.points(), (left_ms, ms), self.progress)
    }

    fn listen(&self) -> Input {
        let mut input =
            Input::new(self.stage, self.game.controls, self.log.clone(), self.replay.is_some());
        input.progress = Some(self.progress.clone());
        input
    }

    /// The part of `play` that is the same for every game. Returns the time left.
    async fn burn(&self, ms: u32, input: &Input, body: LocalBoxFuture<'_, ()>) -> u32 {
        let report = |progress| self.progress.try_send(progress).ok();
        report(Progress::Lit(ms));
        let countdown = async {
            loop {
                self.stage.sleep(REPORT_MS).await;
                report(Progress::TimeLeft(ms.saturating_sub(input.elapsed())));
            }
        };
        let replay = async {
            if let Some(log) = self.replay {
                futures::future::join(input.replay(log), ghost::haunt(self.stage, input, log))
                    .await;
            }
        };
        let timed = self.stage.clock().timeout(ms, body);
        let ended = alongside(alongside(timed, replay), countdown).await;
        let left_ms = ended.map_or(0, |((), left_ms)| left_ms);
        report(Progress::Stopped(left_ms));
        left_ms
    }
}
