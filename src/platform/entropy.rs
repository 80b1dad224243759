//! Fresh seeds.

use crate::engine::Seed;

pub fn fresh_seed() -> Seed {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits())
}

/// Tells a round or a draft from any other in storage.
pub fn fresh_id() -> u32 {
    fresh_seed() as u32
}
