//! One round of any game, as a pure reducer. Time and fresh seeds arrive with its actions.

mod action;
mod daily;
mod event_log;
mod loading;
mod phase;
mod pilot;
mod playback;
mod race;
mod reducer;
mod schedule;
mod setup;
mod snapshot;
mod speed;
mod status;
mod targets;

pub use action::{Action, RoundStart};
pub use daily::Challenge;
pub use event_log::{EventLog, LoggedEvent};
pub use loading::Loading;
pub use phase::Phase;
pub use pilot::Pilot;
pub use race::{Race, RaceVerdict};
pub use reducer::Round;
pub use schedule::tick_time;
pub use setup::Setup;
pub use snapshot::{RoundSummary, Snapshot};
pub use status::{RoundResult, Status};
pub use targets::Targets;
