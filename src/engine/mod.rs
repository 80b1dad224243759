//! What every game is built from.

mod award;
mod collision;
mod day;
mod design;
mod event;
mod game;
mod gesture;
mod random;
mod strength;

pub use award::{Award, Feat, TOP_RANK};
pub use collision::{Flight, Rect, deflect};
pub use day::{Day, LAST_DAY, date_of};
pub use design::{DESIGN, Design, LONGEST_NAME};
pub use event::{Cue, Event};
pub use game::{Controls, Game, LevelReached, Options, Outcome, PackedInput, Playable};
pub use gesture::{Direction, Gesture, Player};
pub use random::{Random, Seed};
pub use strength::Strength;
