//! What a player keeps between visits.

mod autosave;
mod backup;
mod index;
mod level_sets;
mod profile;
mod replays;
mod save_data;
mod settings;
mod store;
mod unfinished;

pub use autosave::Autosave;
pub use backup::{LARGEST_BACKUP, is_backup};
pub use index::SaveIndex;
pub use profile::{Profile, Record, daily_key, record_key};
pub use save_data::{SaveData, StorageError};
pub use settings::{LOUDEST, Settings};
pub use store::{KeyValueStore, MemoryStore, StoreFull};
