//! What can be asked of a session.

use super::Advice;
use crate::engine::{Day, Gesture, Seed};

/// What a new round takes from the outside world, so that the reducer need not ask for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundStart {
    /// Random, to tell the round from any other in storage.
    pub id: u32,
    /// Used unless the link fixes a seed of its own.
    pub fresh_seed: Seed,
    /// The player's date, in days from 1970-01-01.
    pub today: u32,
}

/// The reducer's action. One that does not apply to the present state changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Leaves the title.
    Start(RoundStart),
    /// Leaves the title with the computer playing.
    Watch(RoundStart),
    Restart(RoundStart),
    /// Takes a lost round back a few steps, as a new one that sets no record.
    Rewind(RoundStart),
    /// Plays a lost round again with a guide, and for no record.
    Hint(RoundStart),
    /// Takes back the last move in a puzzle.
    Undo,
    /// Asks for a hint in a puzzle.
    AskForAdvice,
    /// The solver's answer.
    Advise(Advice),
    Tick,
    /// Has the computer choose the next move of one of its seats, ahead of the step.
    Plan,
    /// Tells the round the player's date, which may have become that of its daily challenge.
    Date(Day),
    /// The setting has changed. A round that has begun keeps its speed.
    SlowBall(bool),
    Gesture(Gesture),
    Pause,
    Resume,
    /// Gives the round up, or stops loading it, and returns to the title.
    Quit,
    Faster,
    Slower,
    /// Moves to this many thousandths of a replay.
    SeekTo(u32),
    /// Moves by this many thousandths of a replay.
    SeekBy(i32),
}

impl Action {
    /// A gesture turns with a board that is shown `turned`.
    #[must_use]
    pub fn on_board(self, turned: bool) -> Self {
        match self {
            Self::Gesture(gesture) if turned => Self::Gesture(gesture.on_turned_board()),
            _ => self,
        }
    }
}
