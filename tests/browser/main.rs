//! Components, mounted in a real browser.
#![cfg(target_arch = "wasm32")]

mod page;
mod snake;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
