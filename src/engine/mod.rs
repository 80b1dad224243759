//! What every game is built from.

mod checksum;
mod collision;
mod event;
mod game;
mod gesture;
mod random;

pub use checksum::checksum;
pub use collision::{Flight, Rect, deflect};
pub use event::{Cue, Event};
pub use game::{Controls, Frame, Game, Options, Outcome};
pub use gesture::{Direction, Gesture, Player};
pub use random::{Random, Seed};
