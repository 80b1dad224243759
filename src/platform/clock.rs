//! The time.

const DAY: f64 = 86_400_000.0;

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    gloo_utils::window().performance().map_or(0.0, |performance| performance.now())
}

/// Days since 1970-01-01, UTC.
pub fn today() -> u32 {
    (js_sys::Date::now() / DAY) as u32
}

pub fn minutes_to_tomorrow() -> u32 {
    ((f64::from(today() + 1) * DAY - js_sys::Date::now()) / 60_000.0).ceil() as u32
}

/// A day as YYYY-MM-DD.
pub fn date(day: u32) -> String {
    // A later year than 9999 could come from a backup, and `Date` throws on some.
    let date = js_sys::Date::new(&(f64::from(day.min(2_900_000)) * DAY).into());
    date.to_iso_string().slice(0, 10).into()
}
