//! The Yew app. Each module imports only from those declared after it.

mod app;

mod screens;

mod games;

mod components;

mod hooks;

mod context;

mod sounds;

#[cfg(test)]
mod testing;

pub use app::App;
