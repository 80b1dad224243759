//! The profile. The order of the fields is the saved format, which docs/formats.md describes.

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::codec::{Envelope, FormatError};
use crate::replay::RankedScore;
use crate::route::{GameId, Named, Query};

const ENVELOPE: Envelope = Envelope { tag: "profile", version: 1, limit: 8_000_000 };
const DAILY: &str = "daily/";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub key: String,
    pub result: RankedScore,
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
    /// The days on which a daily challenge was scored in, in order.
    daily_days: Vec<u32>,
}

pub fn record_key(game: GameId, options: &Query) -> String {
    format!("{}?{options}", game.name())
}

pub fn daily_key(game: GameId, options: &Query, day: u32) -> String {
    format!("{DAILY}{day}/{}", record_key(game, options))
}

impl Record {
    pub fn is_daily(&self) -> bool {
        self.key.starts_with(DAILY)
    }
}

impl Profile {
    pub fn decode(text: &str) -> Result<Self, FormatError> {
        ENVELOPE.decode(text)
    }

    pub fn encode(&self) -> String {
        ENVELOPE.encode(self)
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

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Days in a row with a daily challenge, up to today, or yesterday while today is still open.
    pub fn streak(&self, today: u32) -> usize {
        let played = |day: &u32| self.daily_days.binary_search(day).is_ok();
        (0..=today).rev().skip(usize::from(!played(&today))).take_while(played).count()
    }

    fn mark_day(&mut self, day: u32) {
        if let Err(index) = self.daily_days.binary_search(&day) {
            self.daily_days.insert(index, day);
        }
    }

    pub fn best(&self, key: &str) -> RankedScore {
        self.find(key).map(|index| self.records[index].result).unwrap_or_default()
    }

    /// Keeps `record` if it beats the one held.
    pub fn offer(&mut self, record: &Record) {
        if record.result > self.best(&record.key) {
            match self.find(&record.key) {
                Ok(index) => self.records[index] = record.clone(),
                Err(index) => self.records.insert(index, record.clone()),
            }
            if record.is_daily() {
                // Past challenges live on in the streak, and in their modes' own records.
                self.mark_day(record.day);
                self.records
                    .retain(|old| !old.is_daily() || old.day >= record.day.saturating_sub(1));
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
        for entry in &other.last_options {
            if self.last_options.iter().all(|own| own.0 != entry.0) {
                self.last_options.push(entry.clone());
            }
        }
        for &day in &other.daily_days {
            self.mark_day(day);
        }
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.records.binary_search_by(|record| record.key.as_str().cmp(key))
    }
}
