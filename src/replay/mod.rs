//! Recorded rounds: their inputs, their code, and playing them back.

mod challenge;
mod format;
mod index;
mod input_log;
mod keyframes;
mod simulation;

pub use challenge::{Answered, Challenge, Player};
pub use format::{LONGEST_CODE, LONGEST_LINK, Replay};
pub use index::{ReplayIndex, WORK_PER_SLICE};
pub use input_log::{InputLog, MOST_STEPS};
pub use keyframes::Keyframes;
pub use simulation::Simulation;
