//! What a tab keeps through a reload, so that it has its seat again.

use serde::{Deserialize, Serialize};

use super::{DeviceId, Fixture, Lobby, SharedLog, VERSION};
use crate::codec::Envelope;

/// One of another version is not read, since that version could not go on with its match.
const ENVELOPE: Envelope = Envelope { tag: "ticket", version: VERSION as usize, limit: 5_000_000 };
/// Milliseconds. A tab that is restored later than this waits for a press before it contacts anyone.
const FRESH_FOR: f64 = 600_000.0;

#[derive(Serialize, Deserialize)]
pub struct Ticket {
    /// In milliseconds from 1970.
    pub(super) saved: f64,
    pub(super) device: DeviceId,
    pub(super) lobby: Option<Lobby>,
    /// The number of the latest match that the device has begun.
    pub(super) last_match: u32,
    /// The match on show.
    pub(super) live: Option<(Fixture, SharedLog)>,
}

impl Ticket {
    pub fn encode(&self) -> String {
        ENVELOPE.encode(self)
    }

    pub fn decode(text: &str) -> Option<Self> {
        ENVELOPE.decode(text).ok()
    }

    pub fn device(&self) -> DeviceId {
        self.device
    }

    pub fn is_fresh(&self, now: f64) -> bool {
        now - self.saved < FRESH_FOR
    }
}
