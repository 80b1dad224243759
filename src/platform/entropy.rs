//! Fresh seeds.

use crate::engine::Seed;

pub fn fresh_seed() -> Seed {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits())
}

/// Bytes that nobody can guess.
pub fn secret_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("every browser that runs wasm has crypto.getRandomValues");
    bytes
}

/// Tells a round or a draft from any other in storage.
pub fn fresh_id() -> u32 {
    fresh_seed() as u32
}
