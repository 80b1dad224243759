//! What every game is built from.

mod award;
mod collision;
mod day;
mod design;
mod event;
mod game;
mod gesture;
mod options;
mod random;
mod standing;
mod strength;

pub use award::{Award, Feat, TOP_RANK};
pub use collision::{Flight, Rect, deflect};
pub use day::{Day, LAST_DAY, date_of};
pub use design::{Design, LONGEST_NAME};
pub use event::{Cue, Event};
pub use game::{Controls, Game, LevelProgress, LevelReached, Outcome, PackedInput, Playable};
pub use gesture::{Direction, Gesture, Player};
pub use options::{ModeInfo, Options, Uncounted};
pub use random::{Random, Seed};
pub use standing::{Measure, PackedStanding, Standing, Tiebreak};
pub use strength::Strength;
