//! How a round compares with its record.

use yew::prelude::*;

use crate::replay::RankedScore;
use crate::round::Status;
use crate::storage::record_key;
use crate::ui::context::use_save_data;

/// The best score with a round's options.
#[derive(Clone, Copy, PartialEq)]
pub struct Best {
    pub score: u32,
    /// This round has set it.
    pub is_new: bool,
}

#[hook]
pub fn use_best(status: &Status) -> Best {
    let stored = use_save_data().profile().best(&record_key(status.game, &status.options));
    let result = status.result;
    // A resumed round may already hold the best.
    let at_start = use_memo((status.number, status.is_own_round()), |_| {
        if result < stored { stored } else { RankedScore::default() }
    });
    if status.sets_records {
        Best { score: stored.max(result).score, is_new: result > *at_start && result >= stored }
    } else {
        Best { score: stored.score, is_new: false }
    }
}
