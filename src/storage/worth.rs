//! The one order that decides what a full store keeps, in eviction and import alike.

use crate::engine::Day;
use crate::progress::{Record, RecordKey};

/// What a stored item is worth to the player, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// The replay of a daily challenge whose day has passed.
    OldDaily { day: Day },
    /// The replay of any other best.
    Best { day: Day },
    /// An unfinished round, with the milliseconds of play that it holds.
    Round { play_time: u32 },
    /// Progress, cups, drafts and level sets, which never go.
    Own,
}

impl Worth {
    pub(super) fn of_replay(record_key: &str, Record { day, .. }: Record, today: Day) -> Self {
        let is_daily = RecordKey::parse(record_key).is_some_and(|key| key.is_of_a_day());
        if is_daily && day < today { Self::OldDaily { day } } else { Self::Best { day } }
    }
}
