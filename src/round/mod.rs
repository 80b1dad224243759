//! A game from its title to its result, as a pure reducer. Time and fresh seeds arrive with the
//! actions. Start reading at [`Session`].

mod action;
mod advice;
mod after_loss;
mod clock;
mod daily;
mod driven;
mod event_log;
mod guide;
mod held_keys;
mod help;
mod loading;
mod phase;
mod pilot;
mod puzzle;
mod race;
mod reducer;
mod seats;
mod session;
mod setup;
mod snapshot;
mod status;
mod targets;

pub use action::{Action, RoundStart};
pub use advice::Advice;
pub use clock::{Clock, tick_time};
pub use daily::Daily;
pub use driven::Moment;
pub use event_log::{EventLog, LoggedEvent};
pub use held_keys::HeldKeys;
pub use help::Help;
pub use loading::Loading;
pub use phase::Phase;
pub use pilot::Pilot;
pub use race::{Race, RaceVerdict};
pub use reducer::Round;
pub use seats::Seats;
pub use session::Session;
pub use setup::Setup;
pub use snapshot::{RoundSummary, Snapshot};
pub use status::{RoundResult, Status};
pub use targets::Targets;
