//! Snake. `mode.rs` has the modes, `state.rs` what is on the board, and `game.rs` the course of a round.

mod arena;
mod autopilot;
mod board;
mod body;
mod bot;
mod config;
mod controls;
pub mod daily;
mod free_play;
mod game;
mod item;
pub mod journey;
mod level;
mod mode;
mod moves;
mod pace;
mod placement;
pub mod puzzle;
mod rules;
mod state;
mod stopwatch;
mod turns;
mod twists;

pub use arena::{
    Arena, BOUTS_TO_WIN, BoutPhase, Character, Fall, Lineup, MOST_SNAKES, Strength, rival,
};
pub use board::{Board, Cell, MAZES};
pub use body::Body;
pub use bot::SnakeBot;
pub use config::Config;
pub use controls::SnakeControls;
pub use free_play::{FreePlay, Preset, Size};
pub use item::{Item, Kind};
pub use level::{HEIGHTS, KEYS, Level, LevelError, PORTALS, WIDTHS};
pub use mode::{GENERATED_BOARDS, LevelSource, Mode, ModeName, PuzzleSource};
pub use pace::Pace;
pub use rules::{Edges, FOODS, GOALS, HIGHEST_LEVEL_GOAL, Rules};
pub use state::{ModeState, SnakeGame};
pub use stopwatch::{SPLIT_SCORES, Stopwatch};
pub use turns::Turns;
pub use twists::{Twist, Twists, twin};
