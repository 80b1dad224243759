//! What can go wrong in live play.

use strum::{IntoStaticStr, VariantArray};

/// The names are those of `[data-trouble]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    /// The browser has no WebRTC, or no WebCrypto, which needs HTTPS.
    Unsupported,
    /// `network.json` could not be fetched.
    NoSettings,
    BadSettings,
    /// `network.json` names no tracker.
    TurnedOff,
    NoTracker,
    /// The host does not answer, and is still being called.
    NoAnswer,
    /// The host has not answered for so long that the calls have stopped.
    Abandoned,
    /// The host has answered, but the two devices could not connect.
    NoRoute,
    GuestWithoutRoute,
    Full,
    /// The host has left.
    Ended,
    /// The host has another version.
    OtherVersion,
    GuestOfOtherVersion,
    /// The devices' checksums differ.
    Mismatch,
    /// This player was away for too long.
    Replaced,
}

impl Trouble {
    /// Whether nothing more is being tried.
    pub fn is_final(self) -> bool {
        use Trouble::*;
        matches!(
            self,
            Unsupported | NoSettings | BadSettings | TurnedOff | Abandoned | Ended | OtherVersion
        )
    }

    /// Whether the devices cannot meet, so that a challenge is the way to play.
    pub fn prevents_meeting(self) -> bool {
        use Trouble::*;
        matches!(
            self,
            Unsupported
                | BadSettings
                | TurnedOff
                | NoTracker
                | NoAnswer
                | Abandoned
                | NoRoute
                | GuestWithoutRoute
        )
    }
}
