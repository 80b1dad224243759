//! The time and the date where the player is.

use js_sys::Date;

use crate::engine::{Day, MINUTES_PER_DAY, Minute};

const MINUTE: f64 = 60_000.0;

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    gloo_utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// What [`now`] counts from, in milliseconds from 1970.
pub fn origin() -> f64 {
    Date::now() - now()
}

pub fn minute() -> Minute {
    let now = Date::new_0();
    (now.get_time() / MINUTE - now.get_timezone_offset()) as Minute
}

pub fn today() -> Day {
    minute() / MINUTES_PER_DAY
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
