//! What a player keeps between visits.

mod keymap;
mod saved;
mod store;
mod vault;

pub use keymap::{Intent, Keymap};
pub use saved::{Profile, Record, record_key};
pub use store::{MemoryStore, Store, StoreFull};
pub use vault::{Trouble, Vault};
