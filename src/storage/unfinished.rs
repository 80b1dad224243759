//! Each game's unfinished round.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{SaveData, StorageError};
use crate::codec::{Envelope, FormatError};
use crate::replay::{LONGEST_CODE, Replay};
use crate::round::{Pilot, Snapshot};
use crate::route::{GameId, Named, Query};

pub(super) const UNFINISHED_PREFIX: &str = "tricade.round.";
const ENVELOPE: Envelope = Envelope { tag: "round", version: 1, limit: 3 * LONGEST_CODE };

/// A [`Snapshot`] with its replays as codes. The order of the fields is the format.
#[derive(Serialize, Deserialize)]
struct StoredRound {
    replay: String,
    pilot: Pilot,
    extras: String,
    rival: Option<String>,
}

pub(super) fn decode(text: &str) -> Result<Snapshot, FormatError> {
    let StoredRound { replay, pilot, extras, rival } = ENVELOPE.decode(text)?;
    let decode = |code: String| Replay::decode(&code).map(Rc::new);
    Ok(Snapshot {
        replay: decode(replay)?,
        pilot,
        extras: Query::parse(&extras),
        rival: rival.map(decode).transpose()?,
    })
}

fn key(game: GameId) -> String {
    format!("{UNFINISHED_PREFIX}{}", game.name())
}

impl SaveData {
    pub(super) fn has_unfinished(&self, game: GameId) -> bool {
        !self.store.keys(&key(game)).is_empty()
    }

    pub fn unfinished(&self, game: GameId) -> Option<Snapshot> {
        decode(&self.store.get(&key(game))?).ok()
    }

    /// Sets aside the rounds that are damaged.
    pub fn check_unfinished(&mut self) {
        for key in self.store.keys(UNFINISHED_PREFIX) {
            self.read(&key, decode);
        }
    }

    pub fn save_unfinished(&mut self, snapshot: &Snapshot) {
        let game = snapshot.replay.game;
        if !self.may_replace_unfinished(game, snapshot.pilot) {
            return;
        }
        let text = ENVELOPE.encode(&StoredRound {
            replay: snapshot.replay.encode(),
            pilot: snapshot.pilot,
            extras: snapshot.extras.to_string(),
            rival: snapshot.rival.as_ref().map(|rival| rival.encode()),
        });
        if self.write(&key(game), &text).is_err() {
            self.discard_unfinished(game, snapshot.pilot);
            self.report(StorageError::NotKept);
        }
    }

    /// A round by `pilot` has ended.
    pub fn discard_unfinished(&mut self, game: GameId, pilot: Pilot) {
        if self.may_replace_unfinished(game, pilot) {
            self.store.remove(&key(game));
        }
    }

    /// Watching the computer never costs the player a round of their own.
    fn may_replace_unfinished(&self, game: GameId, pilot: Pilot) -> bool {
        pilot == Pilot::Player
            || self.unfinished(game).is_none_or(|held| held.pilot != Pilot::Player)
    }
}
