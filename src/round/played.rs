use super::{Progress, Verdict};
use async_channel::Sender;

/// The share of a round's points that any win earns. The rest is for speed or precision.
const WIN_SHARE: f32 = 0.6;
/// Finishing with this share of the time left earns every point for speed.
const FAST: f32 = 0.75;

/// A play that is over and waits to be judged. Judging it shows the verdict, so a game can build
/// suspense first.
///
/// ```no_run
/// # use promenade::prelude::*;
/// fn verdict(played: Played<Vec2>) -> Outcome {
///     match played.value.map(|press| press.distance(vec2(500.0, 500.0))) {
///         Some(off) if off < 100.0 => played.grade(Some(1.0 - off / 100.0)),
///         Some(_) => played.saying("Wide!").miss(),
///         None => played.miss(),
///     }
/// }
/// ```
#[must_use = "judge it to get the round's outcome"]
pub struct Played<T> {
    /// What the body returned, or `None` if the time ran out.
    pub value: Option<T>,
    tally: Tally,
}

struct Tally {
    most: u32,
    shown: u32,
    left_ms: u32,
    limit_ms: u32,
    remark: Option<&'static str>,
    progress: Sender<Progress>,
}

/// Proof that a round was played and judged, which a minigame must return.
#[must_use = "a minigame returns its outcome"]
pub struct Outcome(pub(super) Verdict);

impl Outcome {
    /// Whether the round was won.
    pub fn won(&self) -> bool {
        self.0.won
    }
}

impl<T> Played<T> {
    pub(super) fn new(
        value: Option<T>,
        most: u32,
        shown: u32,
        (left_ms, limit_ms): (u32, u32),
        progress: Sender<Progress>,
    ) -> Self {
        Self { value, tally: Tally { most, shown, left_ms, limit_ms, remark: None, progress } }
    }

    /// The milliseconds that were left.
    pub fn left_ms(&self) -> u32 {
        self.tally.left_ms
    }

    /// How quick the player was, 0 to 1.
    pub fn speed(&self) -> f32 {
        (self.tally.left_ms as f32 / (self.tally.limit_ms as f32 * FAST)).min(1.0)
    }

    /// Gives the verdict its own words, such as "So close!".
    pub fn saying(mut self, remark: &'static str) -> Self {
        self.tally.remark = Some(remark);
        self
    }

    /// A win scored by [speed](Self::speed) if the body returned in time and `is_right` accepts its
    /// value. Otherwise a miss.
    pub fn judge(mut self, is_right: impl FnOnce(T) -> bool) -> Outcome {
        let merit = self.value.take().is_some_and(is_right).then(|| self.speed());
        self.grade(merit)
    }

    /// A win with a merit from 0 to 1, which earns from 60% to all of the points. `None` is a miss.
    pub fn grade(self, merit: Option<f32>) -> Outcome {
        let Some(merit) = merit else { return self.miss() };
        let points =
            self.tally.most as f32 * crate::math::lerp(WIN_SHARE, 1.0, merit.clamp(0.0, 1.0));
        self.submit(true, points.round() as u32)
    }

    /// A miss, which keeps the points that [`Input::score`](crate::input::Input::score) has shown.
    pub fn miss(self) -> Outcome {
        let shown = self.tally.shown;
        self.submit(false, shown)
    }

    /// Any result, with points up to the round's most.
    pub fn submit(self, won: bool, points: u32) -> Outcome {
        self.tally.submit(won, points)
    }
}

impl Tally {
    fn submit(self, won: bool, points: u32) -> Outcome {
        let verdict = Verdict { won, points: points.min(self.most) };
        let _ = self.progress.try_send(Progress::Judged(verdict, self.remark));
        Outcome(verdict)
    }
}
