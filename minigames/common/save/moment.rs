use promenade::Screen;
use serde::{Deserialize, Serialize};

const DAY_SECONDS: i64 = 86_400;

/// A time, and the time zone that the player was in. The clock can be set back, so a later moment
/// may have fewer seconds.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Moment {
    /// Since 1970.
    pub seconds: u32,
    /// Ahead of UTC.
    pub zone_minutes: i16,
}

impl Moment {
    pub fn now(screen: &Screen) -> Self {
        Self { seconds: screen.timestamp(), zone_minutes: screen.zone_minutes() }
    }

    /// Its date where it happened, in days since 1970.
    pub fn day(self) -> u32 {
        (self.local_seconds() / DAY_SECONDS) as u32
    }

    /// How long its date has left to run.
    pub fn seconds_to_midnight(self) -> u32 {
        (DAY_SECONDS - self.local_seconds() % DAY_SECONDS) as u32
    }

    fn local_seconds(self) -> i64 {
        i64::from(self.seconds) + 60 * i64::from(self.zone_minutes)
    }

    /// Its date by the calendar of the place where another moment happened.
    pub fn day_at(self, other: Self) -> u32 {
        Self { zone_minutes: other.zone_minutes, ..self }.day()
    }
}
