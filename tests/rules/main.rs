//! Rules and formats, tested natively.
#![cfg(not(target_arch = "wasm32"))]

mod keys;
mod links;
mod round;
mod snake;
mod support;
mod vault;
