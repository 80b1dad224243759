//! One round of any game, as a pure reducer. Time and fresh seeds arrive in actions.

mod daily;
mod envelope;
mod loading;
mod outbox;
mod pilot;
mod playback;
mod reducer;
mod reel;
mod replay;
mod run;
mod schedule;
mod setup;
pub mod squeeze;
mod status;
mod tape;

pub use daily::Challenge;
pub use envelope::{Envelope, FormatError};
pub use loading::{Loading, Snapshot};
pub use outbox::Outbox;
pub use pilot::Pilot;
pub use reducer::{Action, Command, Phase, Round};
pub use reel::Reel;
pub use replay::{LONGEST_CODE, LONGEST_LINK, Replay};
pub use run::{Mark, Run};
pub use setup::Setup;
pub use status::Status;
pub use tape::{MOST_STEPS, Tape};
