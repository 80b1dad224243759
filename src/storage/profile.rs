//! The profile. The order of the fields is the saved format, which docs/formats.md describes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::codec::{Envelope, FormatError};
use crate::replay::RankedScore;
use crate::route::{GameId, Named, Query};

const ENVELOPE: Envelope = Envelope { tag: "profile", version: 1, limit: 8_000_000 };
const DAILY: &str = "daily/";

/// The best result with one game and set of options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub result: RankedScore,
    /// Days since 1970-01-01, UTC.
    pub day: u32,
}

/// The player's settings and achievements.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub settings: Settings,
    /// The options last chosen, by the game's name.
    last_options: BTreeMap<String, String>,
    records: BTreeMap<String, Record>,
    /// The furthest level reached, counted from 0, by the level set's id.
    furthest: BTreeMap<u32, usize>,
    /// The days on which a daily challenge was scored in.
    daily_days: BTreeSet<u32>,
}

pub fn record_key(game: GameId, options: &Query) -> String {
    format!("{}?{options}", game.name())
}

pub fn daily_key(game: GameId, options: &Query, day: u32) -> String {
    format!("{DAILY}{day}/{}", record_key(game, options))
}

impl Profile {
    pub fn decode(text: &str) -> Result<Self, FormatError> {
        ENVELOPE.decode(text)
    }

    pub fn encode(&self) -> String {
        ENVELOPE.encode(self)
    }

    pub fn last_options(&self, game: GameId) -> Query {
        self.last_options.get(game.name()).map(|options| Query::parse(options)).unwrap_or_default()
    }

    pub fn remember_options(&mut self, game: GameId, options: &Query) {
        self.last_options.insert(game.name().into(), options.to_string());
    }

    pub fn furthest_level(&self, set: u32) -> usize {
        self.furthest.get(&set).copied().unwrap_or(0)
    }

    pub fn reach_level(&mut self, set: u32, level: usize) {
        if level > self.furthest_level(set) {
            self.furthest.insert(set, level);
        }
    }

    pub fn records(&self) -> &BTreeMap<String, Record> {
        &self.records
    }

    /// Days in a row with a daily challenge, up to today, or yesterday while today is still open.
    pub fn streak(&self, today: u32) -> usize {
        let played = |day: &u32| self.daily_days.contains(day);
        let last = if played(&today) { today } else { today.saturating_sub(1) };
        (0..=last).rev().take_while(played).count()
    }

    pub fn best(&self, key: &str) -> RankedScore {
        self.records.get(key).map(|record| record.result).unwrap_or_default()
    }

    /// Keeps `record` if it beats the one held.
    pub fn offer(&mut self, key: &str, record: Record) {
        if record.result <= self.best(key) {
            return;
        }
        self.records.insert(key.into(), record);
        if key.starts_with(DAILY) {
            // Past challenges still count in the streak, and in their modes' own records.
            self.daily_days.insert(record.day);
            let yesterday = record.day.saturating_sub(1);
            self.records.retain(|key, old| !key.starts_with(DAILY) || old.day >= yesterday);
        }
    }

    /// Takes what `other` has achieved, and lowers nothing.
    pub fn merge(&mut self, other: &Self) {
        for (key, &record) in &other.records {
            self.offer(key, record);
        }
        for (&set, &level) in &other.furthest {
            self.reach_level(set, level);
        }
        for (game, options) in &other.last_options {
            self.last_options.entry(game.clone()).or_insert_with(|| options.clone());
        }
        self.daily_days.extend(&other.daily_days);
    }
}
