//! What a player keeps between visits.

mod archive;
mod backup;
mod keymap;
mod saved;
mod settings;
mod shelf;
mod store;
mod vault;

pub use backup::{LARGEST_BACKUP, is_backup};
pub use keymap::{Conflict, Intent, Keymap};
pub use saved::{Profile, Record, daily_key, record_key};
pub use settings::{LOUDEST, Settings};
pub use store::{MemoryStore, Store, StoreFull};
pub use vault::{Trouble, Vault};
