//! Snake, Pong and Breakout as one Yew app.
//!
//! The supported interface is `App`, which exists on wasm32 alone. The layers below it are
//! reachable for this repository's tests and benchmarks, and may change in any release.
//! Each imports only from those declared after it.

#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
mod platform;

#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub mod sound;

#[doc(hidden)]
pub mod storage;

#[doc(hidden)]
pub mod cup;

#[doc(hidden)]
pub mod progress;

#[doc(hidden)]
pub mod input;

#[doc(hidden)]
pub mod editor;

#[doc(hidden)]
pub mod live;

#[doc(hidden)]
pub mod round;

#[doc(hidden)]
pub mod replay;

#[doc(hidden)]
pub mod games;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod route;

#[doc(hidden)]
pub mod codec;

#[doc(hidden)]
pub mod text;

#[cfg(target_arch = "wasm32")]
pub use ui::App;
