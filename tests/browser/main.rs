//! The whole app, mounted in a real browser.
#![cfg(target_arch = "wasm32")]

mod balls;
mod page;
#[path = "../portable/mod.rs"]
mod portable;
mod snake;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
