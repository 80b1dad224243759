//! Function components and hooks.

mod app;
mod breakout;
mod button;
mod cabinet;
mod cartridge;
mod choices;
mod court;
mod daily;
mod deck;
mod game_board;
mod games;
mod hooks;
mod info;
mod machine;
mod notice;
mod open_file;
mod opening;
mod page;
mod pong;
mod records;
mod score;
mod screen;
mod settings;
mod sharing;
mod sheet;
mod shell;
mod snake;
mod sparks;
mod staged;
mod transport;
mod wordmark;

pub use app::App;
