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
