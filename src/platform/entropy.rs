//! Fresh seeds.

use crate::engine::Seed;

pub fn fresh_seed() -> Seed {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits())
}
