//! The editor's drafts, each under a key of its own.

use super::eviction::Eviction;
use super::{SaveData, StoreFull, keys};
use crate::codec::{Envelope, FormatError, checksum, compress, decompress};
use crate::editor::AnyDraft;

const ENVELOPE: Envelope = Envelope { tag: "draft", version: 1, limit: 40_000 };
const MOST_BYTES: usize = 30_000;

pub(super) fn key(id: u32) -> String {
    format!("{}{id}", keys::DRAFT)
}

pub(super) fn encode(draft: &AnyDraft) -> String {
    ENVELOPE.encode_bytes(&compress(draft))
}

fn decode(text: &str) -> Result<AnyDraft, FormatError> {
    decompress(&ENVELOPE.decode_bytes(text)?, MOST_BYTES)
}

impl SaveData {
    /// On an error the draft is still listed, for this visit.
    pub fn save_draft(&mut self, id: u32, draft: AnyDraft) -> Result<(), StoreFull> {
        self.store_draft(id, draft, Eviction::Allowed)
    }

    pub fn remove_draft(&mut self, id: u32) {
        self.store.remove(&key(id));
        self.index_draft(id);
    }

    /// Where this device has another draft under that id, both are kept.
    pub(super) fn import_draft(&mut self, mut id: u32, draft: AnyDraft) -> Result<(), StoreFull> {
        if self.index.drafts.values().any(|other| *other == draft) {
            return Ok(());
        }
        while self.index.drafts.contains_key(&id) {
            id = checksum(&id.to_le_bytes());
        }
        self.store_draft(id, draft, Eviction::Forbidden)
    }

    fn store_draft(
        &mut self,
        id: u32,
        draft: AnyDraft,
        eviction: Eviction,
    ) -> Result<(), StoreFull> {
        let text = encode(&draft);
        self.index.drafts.insert(id, draft);
        self.write(eviction, |store| store.set(&key(id), &text))
    }

    pub(super) fn index_draft(&mut self, id: u32) {
        match self.read(&key(id), decode) {
            Some(draft) => self.index.drafts.insert(id, draft),
            None => self.index.drafts.remove(&id),
        };
    }
}
