//! What a player keeps between visits.

mod keymap;
mod saved;
mod settings;
mod shelf;
mod store;
mod vault;

pub use keymap::{Conflict, Intent, Keymap};
pub use saved::{Profile, Record, record_key};
pub use settings::{LOUDEST, Settings};
pub use store::{MemoryStore, Store, StoreFull};
pub use vault::{Trouble, Vault};
