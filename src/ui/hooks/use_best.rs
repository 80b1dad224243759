//! How a round compares with its record.

use yew::prelude::*;

use crate::round::RoundSummary;
use crate::storage::RecordKey;
use crate::ui::context::use_save_data;

/// The best score with a round's options.
#[derive(Clone, Copy, PartialEq)]
pub struct Best {
    pub score: u32,
    /// This round has set it.
    pub is_new: bool,
}

#[hook]
pub fn use_best(round: &RoundSummary) -> Best {
    let save_data = use_save_data();
    let record = save_data.profile().records().get(&RecordKey::of(round).to_string());
    let stored = record.map(|record| record.result).unwrap_or_default();
    if !round.sets_records {
        return Best { score: stored.score, is_new: false };
    }
    // The record is stored just after the render in which it is beaten.
    let holds_record = record.is_some_and(|record| record.round == Some(round.id));
    Best {
        score: stored.max(round.result).score,
        is_new: round.result > stored || round.result == stored && holds_record,
    }
}
