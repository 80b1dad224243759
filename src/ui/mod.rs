//! Function components and hooks.

mod app;
mod breakout;
mod button;
mod cabinet;
mod cartridge;
mod choices;
mod court;
mod deck;
mod game_board;
mod hooks;
mod info;
mod machine;
mod notice;
mod open_file;
mod page;
mod pong;
mod score;
mod settings;
mod shell;
mod snake;
mod sparks;
mod transport;
mod wordmark;

pub use app::App;
