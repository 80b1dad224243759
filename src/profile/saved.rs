//! The profile. The order of the fields is the saved format, which docs/formats.md describes.

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::round::{Envelope, FormatError, Mark};
use crate::route::{GameId, Named, Query};

const ENVELOPE: Envelope = Envelope { tag: "profile", version: 1, limit: 8_000_000 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub key: String,
    pub mark: Mark,
    /// Days since 1970-01-01, UTC.
    pub day: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub settings: Settings,
    /// Each game's name, with the options last chosen for it.
    last_options: Vec<(String, String)>,
    /// In the order of their keys.
    records: Vec<Record>,
    /// Each level set's id, with the furthest level reached in it, counted from 0.
    furthest: Vec<(u32, usize)>,
}

pub fn record_key(game: GameId, options: &Query) -> String {
    format!("{}?{options}", game.name())
}

impl Profile {
    pub fn decode(text: &str) -> Result<Self, FormatError> {
        ENVELOPE.open(text)
    }

    pub fn encode(&self) -> String {
        ENVELOPE.seal(self)
    }

    pub fn last_options(&self, game: GameId) -> Query {
        let entry = self.last_options.iter().find(|entry| entry.0 == game.name());
        entry.map(|entry| Query::parse(&entry.1)).unwrap_or_default()
    }

    pub fn remember_options(&mut self, game: GameId, options: &Query) {
        self.last_options.retain(|entry| entry.0 != game.name());
        self.last_options.push((game.name().into(), options.to_string()));
    }

    pub fn furthest_level(&self, set: u32) -> usize {
        self.furthest.iter().find(|entry| entry.0 == set).map_or(0, |entry| entry.1)
    }

    pub fn reach_level(&mut self, set: u32, level: usize) {
        if level > self.furthest_level(set) {
            self.furthest.retain(|entry| entry.0 != set);
            self.furthest.push((set, level));
        }
    }

    pub fn best(&self, key: &str) -> Mark {
        self.find(key).map(|index| self.records[index].mark).unwrap_or_default()
    }

    /// Keeps `record` if it beats the one held.
    pub fn offer(&mut self, record: &Record) {
        if record.mark > self.best(&record.key) {
            match self.find(&record.key) {
                Ok(index) => self.records[index] = record.clone(),
                Err(index) => self.records.insert(index, record.clone()),
            }
        }
    }

    /// Takes what `other` has achieved, and lowers nothing.
    pub fn merge(&mut self, other: &Self) {
        for record in &other.records {
            self.offer(record);
        }
        for &(set, level) in &other.furthest {
            self.reach_level(set, level);
        }
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.records.binary_search_by(|record| record.key.as_str().cmp(key))
    }
}
