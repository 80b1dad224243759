//! The time, and the calendar. A day is a date, counted from 1970-01-01.

use js_sys::Date;

const MINUTE: f64 = 60_000.0;
const DAY: f64 = 86_400_000.0;

/// A month of the calendar.
#[derive(Clone, Copy, PartialEq)]
pub struct Month {
    pub year: u32,
    /// 0 is January.
    pub index: usize,
    pub first_day: u32,
    pub last_day: u32,
}

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    gloo_utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// The date where the player is.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * MINUTE) / DAY) as u32
}

pub fn is_ahead_of_utc() -> bool {
    Date::new_0().get_timezone_offset() < 0.0
}

pub fn minutes_to_tomorrow() -> u32 {
    let date = Date::new_0();
    let now = date.get_time();
    // Asking for hour 24 allows for a day on which the clocks change.
    date.set_hours(24);
    ((date.set_minutes(0) - now) / MINUTE).ceil() as u32
}

/// A day as YYYY-MM-DD.
pub fn date(day: u32) -> String {
    utc_midnight(day).to_iso_string().slice(0, 10).into()
}

pub fn month_of(day: u32) -> Month {
    let date = utc_midnight(day);
    let first_day = day + 1 - date.get_utc_date();
    let in_next_month = first_day + 31;
    Month {
        year: date.get_utc_full_year(),
        index: date.get_utc_month() as usize,
        first_day,
        last_day: in_next_month - utc_midnight(in_next_month).get_utc_date(),
    }
}

fn utc_midnight(day: u32) -> Date {
    // A later year than 9999 could come from a backup, and `Date` throws on some.
    Date::new(&(f64::from(day.min(2_900_000)) * DAY).into())
}
