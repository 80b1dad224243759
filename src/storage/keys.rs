//! The keys in the store. A name that ends in a dot is the start of one key for each item.

/// Every key starts with this. Other sites on the same host share the store.
pub const ALL: &str = "tricade.";

pub const PROFILE: &str = "tricade.v2.profile";
pub const PROFILE_COPY: &str = "tricade.v2.profile-copy";
pub const REPLAY: &str = "tricade.v2.replay.";
pub const ROUND: &str = "tricade.v2.round.";
pub const ROUND_PART: &str = "tricade.v2.round-part.";
pub const DRAFT: &str = "tricade.v2.draft.";
pub const CUP: &str = "tricade.v2.cup.";
pub const LEVEL_SET: &str = "tricade.set.";
pub const DAMAGED: &str = "tricade.damaged.";

/// Written and removed at once, to see whether the store has room to spare.
pub const RESERVE: &str = "tricade.reserve";

// The first release's keys, which `version_1.rs` empties.
pub const PROFILE_1: &str = "tricade.profile";
pub const REPLAY_1: &str = "tricade.replay.";
pub const ROUND_1: &str = "tricade.round.";

pub fn replay(record_key: &str) -> String {
    [REPLAY, record_key].concat()
}
