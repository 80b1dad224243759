//! What a player keeps between visits. docs/formats.md lists the keys and their formats.

mod autosave;
mod backup;
mod cups;
mod drafts;
mod eviction;
mod file_contents;
mod import;
mod index;
mod keys;
mod level_sets;
mod long_keys;
mod profile;
mod profile_sync;
mod replays;
mod save_data;
mod saved_options;
mod settings;
mod store;
mod stored_round;
mod unfinished;
mod version_1;
mod worth;

pub use autosave::Autosave;
pub use backup::{Backup, LARGEST_BACKUP};
pub use file_contents::FileContents;
pub use import::{Import, ImportReport};
pub use index::{SaveIndex, SavedDraft, UnfinishedRound};
pub use profile::Profile;
pub use save_data::{SaveData, StorageError};
pub use saved_options::{MissingSet, SavedOptions};
pub use settings::{LOUDEST, Settings};
pub use store::{KeyValueStore, MemoryStore, StoreFull};
pub use unfinished::MOST_UNFINISHED;
