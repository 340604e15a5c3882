//! A round as data.

use crate::input::{Feed, Logged};
use serde::{Deserialize, Serialize};

/// All that decides a round, but for the player.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Ticket {
    /// The game's permanent id.
    pub game: String,
    /// The revision of its rules.
    pub revision: u16,
    /// The seed of its content.
    pub seed: u32,
    /// Its level, 0 to 100.
    pub level: u8,
}

/// A ticket and what the player did: enough to play the round again.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::round::{Kit, Recording};
/// # async fn scene(screen: &Screen, game: &Minigame, kit: &Kit, past: &Recording) {
/// let (progress, _) = async_channel::unbounded();
/// let stage = game.stage(screen, kit);
/// let (verdict, _) = game.run(&stage, kit, &past.ticket, Some(&past.inputs), progress).await;
/// # }
/// ```
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// Which round it was.
    pub ticket: Ticket,
    /// The inputs, timed from the start of play.
    pub inputs: Vec<Logged>,
}

/// How a round ended.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// Whether it was won.
    pub won: bool,
    /// Its points. A miss may have some.
    pub points: u32,
}

/// What a round reports while it runs, in this order.
///
/// ```no_run
/// # use promenade::prelude::*;
/// # use promenade::round::Progress;
/// # async fn scene(stage: &Stage, reports: async_channel::Receiver<Progress>) {
/// let score = stage.text("score", 0);
/// while let Ok(report) = reports.recv().await {
///     if let Progress::Score(points) = report {
///         score.write(points);
///     }
/// }
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Progress {
    /// Play has begun, with this many milliseconds to go.
    Lit(u32),
    /// This many milliseconds are left. Sent four times a second.
    TimeLeft(u32),
    /// The round's points so far.
    Score(u32),
    /// Play has ended with this many milliseconds left: 0 on a timeout.
    Stopped(u32),
    /// The verdict, and the game's own words for it if it has any.
    Judged(Verdict, Option<&'static str>),
}

/// The round that is being played.
pub(crate) struct Live {
    pub ticket: Ticket,
    pub log: Feed<Logged>,
}

impl Live {
    pub fn recording(&self) -> Recording {
        Recording { ticket: self.ticket.clone(), inputs: self.log.all() }
    }
}
