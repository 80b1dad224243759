//! Snake. `world.rs` is the game, and `rules.rs` is all that sets one mode apart from another.

mod arena;
mod autopilot;
mod board;
mod body;
mod clock;
mod config;
mod controls;
pub mod daily;
mod item;
pub mod journey;
mod level;
mod moves;
pub mod outline;
pub mod outlook;
pub mod picture;
mod placement;
mod rules;
mod turns;
mod twists;
mod world;

pub use arena::{Arena, BOUTS_TO_WIN, Lineup, MOST_SNAKES, Stage, rival};
pub use board::{Board, Cell, MAZES};
pub use body::Body;
pub use clock::{Clock, SPLIT_SCORES};
pub use config::{Config, MadeLevel, Mode, Pace, Size};
pub use controls::SnakeControls;
pub use item::{Item, Kind};
pub use level::{HEIGHTS, KEYS, Level, LevelError, PORTALS, WIDTHS};
pub use rules::{Edges, FOODS, GOALS, HIGHEST_LEVEL_GOAL, Rules};
pub use turns::Turns;
pub use twists::{Twist, Twists, twin};
pub use world::Snake;
