//! One round of any game, as a pure reducer. Time and fresh seeds arrive in actions.

mod envelope;
mod outbox;
mod pilot;
mod reducer;
mod run;
mod schedule;
mod setup;
pub mod squeeze;
mod status;

pub use envelope::{Envelope, FormatError};
pub use outbox::Outbox;
pub use pilot::Pilot;
pub use reducer::{Action, Command, Phase, Round};
pub use run::{Mark, Run};
pub use setup::Setup;
pub use status::Status;
