//! Numbers that only ever rise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Numbers by name. Two of these merge in any order, any number of times, to the same result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Counts(BTreeMap<String, u32>);

impl Counts {
    pub fn get(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn raise(&mut self, name: &str, value: u32) {
        if value > self.get(name) {
            self.0.insert(name.into(), value);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (name, &value) in &other.0 {
            self.raise(name, value);
        }
    }

    /// The values whose names start with `prefix`.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = u32> {
        self.0.iter().filter(move |(name, _)| name.starts_with(prefix)).map(|(_, &value)| value)
    }
}
