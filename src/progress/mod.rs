//! What the player has achieved, and what a round adds to it. It reads no storage and no clock.

mod apply;
mod campaign;
mod counts;
mod daily;
mod journey;
mod ladder;
mod puzzles;
mod rating;
mod record;
mod runs;
mod state;
mod totals;
mod tries;

pub use apply::{Earned, Finale, Unlocks};
pub use journey::{JourneyTotals, SKIN_STARS};
pub use rating::{Prize, Rating};
pub use record::{Record, RecordKey};
pub use state::Progress;
pub use totals::Totals;
pub use tries::Tries;
