//! Saves a best the moment it is beaten.

use yew::prelude::*;

use super::use_prompt_effect;
use crate::platform::clock;
use crate::replay::RankedScore;
use crate::round::{Challenge, Status};
use crate::storage::{Record, daily_key, record_key};
use crate::ui::shell::use_shell;

#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub best: u32,
    pub counts: bool,
    pub is_new_best: bool,
    /// The day of the challenge that this round is, if it is one.
    pub daily: Option<u32>,
}

/// The records that a round counts for.
pub fn record_keys(status: &Status, daily: Option<u32>) -> impl Iterator<Item = String> {
    let keys = [
        Some(record_key(status.game, &status.options)),
        daily.map(|day| daily_key(status.game, &status.options, day)),
    ];
    keys.into_iter().flatten().filter(|_| status.sets_records)
}

#[hook]
pub fn use_record(status: &Status) -> Standing {
    let shell = use_shell();
    let (result, counts) = (status.result, status.sets_records);
    let best = shell.profile().best(&record_key(status.game, &status.options));
    // A round that begins before midnight is still that day's challenge after it.
    let (best_at_start, daily) = *use_memo(status.number, |_| {
        let is_daily = |&day: &u32| {
            counts && Challenge::of(status.game, day).is_met_by(&status.options, status.seed)
        };
        // A resumed round may already hold the best.
        (
            if result < best { best } else { RankedScore::default() },
            Some(clock::today()).filter(is_daily),
        )
    });

    use_prompt_effect(result, |_| {
        for key in record_keys(status, daily).filter(|key| result > shell.profile().best(key)) {
            let record = Record { result, day: daily.unwrap_or_else(clock::today) };
            shell.with_vault(|data| data.offer_record(&key, record));
        }
    });
    Standing {
        best: if counts { best.max(result) } else { best }.score,
        counts,
        is_new_best: counts && result > best_at_start && result >= best,
        daily,
    }
}
