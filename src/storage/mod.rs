//! What a player keeps between visits. docs/formats.md lists the keys and their formats.

mod autosave;
mod backup;
mod drafts;
mod eviction;
mod file_contents;
mod index;
mod keys;
mod level_sets;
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

pub use autosave::Autosave;
pub use backup::{ImportReport, LARGEST_BACKUP};
pub use file_contents::FileContents;
pub use index::{SaveIndex, UnfinishedRound};
pub use profile::Profile;
pub use save_data::{SaveData, StorageError};
pub use saved_options::{MissingSet, SavedOptions};
pub use settings::{LOUDEST, Settings};
pub use store::{KeyValueStore, MemoryStore, StoreFull};
pub use unfinished::MOST_UNFINISHED;
