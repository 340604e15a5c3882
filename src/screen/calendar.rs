//! The date, for menus and records. A round must never read it.

use super::Screen;
use js_sys::Date;

const DAY_MS: f64 = 86_400_000.0;

impl Screen {
    /// The date on the player's own calendar, as days since 1 January 1970. So a date is the same
    /// number in every time zone, and a day is one apart from the next however long it was.
    pub fn today(&self) -> u32 {
        let now = Date::new_0();
        ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as u32
    }

    /// Such a date as `2027-01-31`.
    pub fn date(&self, day: u32) -> String {
        let text: String = Date::new(&(f64::from(day) * DAY_MS).into()).to_iso_string().into();
        text.chars().take_while(|&letter| letter != 'T').collect()
    }

    /// How many minutes the player's clock is ahead of UTC.
    pub fn zone_minutes(&self) -> i16 {
        -Date::new_0().get_timezone_offset() as i16
    }

    /// Seconds since 1970.
    pub fn timestamp(&self) -> u32 {
        (Date::now() / 1_000.0) as u32
    }
}
