//! Function components and hooks.

mod app;
mod button;
mod cabinet;
mod cartridge;
mod choices;
mod game_board;
mod hooks;
mod info;
mod machine;
mod notice;
mod score;
mod shell;
mod snake;
mod sparks;
mod wordmark;

pub use app::App;
