//! One round of any game, as a pure reducer. Time and fresh seeds arrive in actions.

mod daily;
mod event_log;
mod loading;
mod pilot;
mod playback;
mod reducer;
mod schedule;
mod setup;
mod status;

pub use daily::Challenge;
pub use event_log::EventLog;
pub use loading::{Loading, Snapshot};
pub use pilot::Pilot;
pub use reducer::{Action, Command, Phase, Round};
pub use setup::Setup;
pub use status::Status;
