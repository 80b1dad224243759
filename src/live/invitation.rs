//! The link to a lobby.

use serde::{Deserialize, Serialize};

use crate::codec::{Envelope, FormatError};
use crate::route::{Route, Sent};

const ENVELOPE: Envelope = Envelope { tag: "live", version: 1, limit: 2000 };

/// Random. Whoever has it can find the lobby and join it.
pub type Secret = [u8; 16];

/// A game that can be played live. The order is a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LiveGameId {
    Arena,
    Pong,
}

/// The order of the fields is a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub game: LiveGameId,
    pub secret: Secret,
}

impl Invitation {
    pub fn decode(code: &str) -> Result<Self, FormatError> {
        ENVELOPE.decode(code)
    }

    pub fn route(&self) -> Route {
        Route::Sent(Sent::Live, ENVELOPE.encode(self))
    }
}
