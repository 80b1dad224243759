//! How a round compares with its record.

use yew::prelude::*;

use crate::round::RoundSummary;
use crate::storage::RecordKey;
use crate::text::Text;
use crate::ui::context::use_save_data;
use crate::ui::labels::{Finish, NO_RECORD, is_ranked_by_moves};

/// The best score with a round's options.
#[derive(Clone, Copy, PartialEq)]
pub struct Best {
    pub score: u32,
    pub finish: Option<Finish>,
    /// Where the fewest moves win, a 0 would read as a perfect result.
    is_ranked_by_moves: bool,
    /// This round has set it.
    pub is_new: bool,
}

impl Best {
    pub fn text(self, text: &Text) -> String {
        match self.finish {
            Some(finish) => finish.text(text),
            None if self.is_ranked_by_moves && self.score == 0 => NO_RECORD.into(),
            None => self.score.to_string(),
        }
    }
}

#[hook]
pub fn use_best(round: &RoundSummary) -> Best {
    let save_data = use_save_data();
    let record = save_data.profile().records().get(&RecordKey::of(round).to_string());
    let stored = record.map(|record| record.result).unwrap_or_default();
    // The record is stored just after the render in which it is beaten.
    let holds_record = record.is_some_and(|record| record.round == Some(round.id));
    let is_new =
        round.sets_records && (round.result > stored || round.result == stored && holds_record);
    let best = if is_new { round.result } else { stored };
    Best {
        score: best.score,
        finish: Finish::of(&round.options, best),
        is_ranked_by_moves: is_ranked_by_moves(&round.options),
        is_new,
    }
}
