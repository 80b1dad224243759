//! What every game is built from.

mod award;
mod collision;
mod day;
mod design;
mod event;
mod game;
mod gesture;
mod input;
mod loss;
mod name;
mod options;
mod place;
mod playable;
mod random;
mod standing;

pub use award::{Award, CROWN_RANK, Feat, STAR_RANK, TOP_RANK};
pub use collision::{Flight, Rect, Solid, deflect};
pub use day::{Day, LAST_DAY, MINUTES_PER_DAY, Minute, date_of};
pub use design::{Design, DesignVersion, LONGEST_NAME};
pub use event::{Cue, Event};
pub use game::{Game, LevelProgress, LevelReached, Outcome};
pub use gesture::{Controller, Direction, Gesture};
pub use input::{Input, PackedInput, Seat};
pub use loss::{Loss, LossCause};
pub use name::{Name, PlayerName, is_left_out_of_names};
pub use options::{ModeInfo, Options, Uncounted};
pub use place::Place;
pub use playable::{Bot, Controls, Move, Playable, Seating};
pub use random::{Random, Seed};
pub use standing::{Measure, PackedStanding, Standing, Tiebreak};
