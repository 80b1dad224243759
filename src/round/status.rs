//! A round as the parts of the page that serve every game see it.

use super::{Mark, Outbox, Phase};
use crate::engine::Outcome;
use crate::route::{GameId, Query};

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub game: GameId,
    pub options: Query,
    /// Differs from one round to the next.
    pub number: u32,
    pub phase: Phase,
    pub countdown: Option<u32>,
    pub mark: Mark,
    pub outcome: Option<Outcome>,
    pub sets_records: bool,
    /// Milliseconds between ticks, or `None` while the round needs no timer.
    pub tick: Option<u32>,
    pub events: Outbox,
}
