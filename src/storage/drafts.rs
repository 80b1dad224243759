//! The editor's drafts, each under a key of its own.

use super::worth::Worth;
use super::{SaveData, SavedDraft, StoreFull, keys};
use crate::codec::{Envelope, FormatError, checksum, compress, decompress};

const ENVELOPE: Envelope = Envelope { tag: "draft", version: 2, limit: 40_000 };
const ENVELOPE_1: Envelope = Envelope { version: 1, ..ENVELOPE };
const MOST_BYTES: usize = 30_000;

pub(super) fn key(id: u32) -> String {
    format!("{}{id}", keys::DRAFT)
}

pub(super) fn encode(draft: &SavedDraft) -> String {
    ENVELOPE.encode_bytes(&compress(draft))
}

fn decode(text: &str) -> Result<SavedDraft, FormatError> {
    match ENVELOPE_1.decode_bytes(text) {
        Err(FormatError::Newer) => decompress(&ENVELOPE.decode_bytes(text)?, MOST_BYTES),
        bytes => Ok(SavedDraft { draft: decompress(&bytes?, MOST_BYTES)?, changed: None }),
    }
}

impl SaveData {
    /// On an error the draft is still listed, for this visit.
    pub fn save_draft(&mut self, id: u32, draft: SavedDraft) -> Result<(), StoreFull> {
        let text = encode(&draft);
        self.index.drafts.insert(id, draft);
        self.write_value(&key(id), &text, Worth::Own)
    }

    pub fn remove_draft(&mut self, id: u32) {
        self.store.remove(&key(id));
        self.index_draft(id);
    }

    /// Where this device has another draft under that id, both are kept.
    pub(super) fn import_draft(&mut self, mut id: u32, saved: SavedDraft) -> Result<(), StoreFull> {
        if self.index.drafts.values().any(|other| other.draft == saved.draft) {
            return Ok(());
        }
        while self.index.drafts.contains_key(&id) {
            id = checksum(&id.to_le_bytes());
        }
        self.save_draft(id, saved)
    }

    pub(super) fn index_draft(&mut self, id: u32) {
        match self.read(&key(id), decode) {
            Some(draft) => self.index.drafts.insert(id, draft),
            None => self.index.drafts.remove(&id),
        };
    }
}
