//! Dates. Links and saved data count them in days from 1970-01-01.

use jiff::SignedDuration;
use jiff::civil::{Date, date};

pub type Day = u32;

/// A time on the player's clock, in minutes from the start of day 0.
pub type Minute = u32;

pub const MINUTES_PER_DAY: u32 = 24 * 60;

/// In the year 9909. A later day in a backup is shown as this one.
pub const LAST_DAY: Day = 2_900_000;
const FIRST_DATE: Date = date(1970, 1, 1);

/// As text, it is YYYY-MM-DD.
pub fn date_of(day: Day) -> Date {
    FIRST_DATE + SignedDuration::from_hours(24 * i64::from(day.min(LAST_DAY)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_has_a_date() {
        let dates = [0, 20_513, Day::MAX].map(|day| date_of(day).to_string());
        assert_eq!(dates, ["1970-01-01", "2026-03-01", "9909-12-07"]);
    }
}
