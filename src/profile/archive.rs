//! Stored rounds: the replay of each best, and each game's unfinished round.

use std::rc::Rc;

use super::{Record, StoreFull, Trouble, Vault};
use crate::codec::{Envelope, FormatError};
use crate::replay::{LONGEST_CODE, RankedScore, Replay};
use crate::round::{Pilot, Snapshot};
use crate::route::{GameId, Named, Query};

pub(super) const REPLAY: &str = "tricade.replay.";
pub(super) const UNFINISHED: &str = "tricade.round.";
const ENVELOPE: Envelope = Envelope { tag: "round", version: 1, limit: 3 * LONGEST_CODE };

/// The replay's code, the pilot, the link's extras and the rival's code.
type Packed = (String, Pilot, String, Option<String>);

pub(super) fn decode_unfinished(text: &str) -> Result<Snapshot, FormatError> {
    let (replay, pilot, extras, rival): Packed = ENVELOPE.decode(text)?;
    let decode = |code: String| Replay::decode(&code).map(Rc::new);
    Ok(Snapshot {
        replay: decode(replay)?,
        pilot,
        extras: Query::parse(&extras),
        rival: rival.map(decode).transpose()?,
    })
}

fn replay_key(record: &str) -> String {
    [REPLAY, record].concat()
}

fn unfinished_key(game: GameId) -> String {
    [UNFINISHED, game.name()].concat()
}

impl Vault {
    /// Keeps a record if it is a best. The replay of the one that it beats goes.
    pub fn offer(&mut self, record: &Record) {
        self.refresh();
        if record.result > self.profile().best(&record.key) {
            self.store.remove(&replay_key(&record.key));
            self.update(&|profile| profile.offer(record));
        }
    }

    pub fn replay(&self, record: &str) -> Option<String> {
        self.store.get(&replay_key(record))
    }

    /// Keeps the replay of a round, if that round is the record's best.
    pub fn keep_replay(&mut self, record: &str, result: RankedScore, code: &str) {
        self.refresh();
        if result == self.profile().best(record) {
            self.put(&replay_key(record), code).ok();
        }
        for key in self.store.keys(REPLAY) {
            if self.day_of_replay(&key).is_none() {
                self.store.remove(&key);
            }
        }
    }

    pub fn has_unfinished(&self, game: GameId) -> bool {
        !self.store.keys(&unfinished_key(game)).is_empty()
    }

    pub fn unfinished(&mut self, game: GameId) -> Option<Snapshot> {
        self.read(&unfinished_key(game), decode_unfinished)
    }

    /// `code` is that of the snapshot's replay.
    pub fn keep_unfinished(&mut self, snapshot: &Snapshot, code: String) {
        if !self.may_replace_unfinished(snapshot.replay.game, snapshot.pilot) {
            return;
        }
        let rival = snapshot.rival.as_ref().map(|rival| rival.encode());
        let packed: Packed = (code, snapshot.pilot, snapshot.extras.to_string(), rival);
        if self.put(&unfinished_key(snapshot.replay.game), &ENVELOPE.encode(&packed)).is_err() {
            self.forget_unfinished(snapshot.replay.game, snapshot.pilot);
            self.report(Trouble::NotKept);
        }
    }

    /// A round by `pilot` has ended.
    pub fn forget_unfinished(&mut self, game: GameId, pilot: Pilot) {
        if self.may_replace_unfinished(game, pilot) {
            self.store.remove(&unfinished_key(game));
        }
    }

    /// Watching the computer never costs the player a round of their own.
    fn may_replace_unfinished(&mut self, game: GameId, pilot: Pilot) -> bool {
        pilot == Pilot::Player
            || self.unfinished(game).is_none_or(|held| held.pilot != Pilot::Player)
    }

    /// Stores `text`, dropping the oldest replays until it fits. They stay if it cannot fit.
    pub(super) fn put(&self, key: &str, text: &str) -> Result<(), StoreFull> {
        let mut dropped = Vec::new();
        while self.store.set(key, text).is_err() {
            let others = self.store.keys(REPLAY).into_iter().filter(|other| other != key);
            let Some(oldest) = others.min_by_key(|other| self.day_of_replay(other)) else {
                dropped
                    .iter()
                    .try_for_each(|(key, code): &(String, String)| self.store.set(key, code))?;
                return Err(StoreFull);
            };
            dropped.extend(self.store.get(&oldest).map(|code| (oldest.clone(), code)));
            self.store.remove(&oldest);
        }
        Ok(())
    }

    fn day_of_replay(&self, key: &str) -> Option<u32> {
        let record = key.strip_prefix(REPLAY)?;
        self.profile().records().iter().find(|other| other.key == record).map(|record| record.day)
    }
}
