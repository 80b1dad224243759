//! The `key=value` options of a link.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::LinkError;

/// An enum whose variants have stable names in links and saved data.
pub trait Named: Copy + PartialEq + VariantArray + Into<&'static str> {
    fn name(self) -> &'static str {
        self.into()
    }

    fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }
}

impl<T: Copy + PartialEq + VariantArray + Into<&'static str>> Named for T {}

/// The options of a link, in the order and spelling that it gave them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query(String);

impl Query {
    pub fn parse(text: &str) -> Self {
        Self(text.trim_matches('&').into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.pairs().find(|pair| pair.0 == key).map(|pair| pair.1)
    }

    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        if !self.is_empty() {
            self.0.push('&');
        }
        self.0.extend([key, "=", value]);
        self
    }

    #[must_use]
    pub fn with_number(self, key: &str, number: Option<usize>) -> Self {
        match number {
            Some(number) => self.with(key, &number.to_string()),
            None => self,
        }
    }

    #[must_use]
    pub fn with_flag(self, key: &str, set: bool) -> Self {
        if set { self.with(key, "1") } else { self }
    }

    #[must_use]
    pub fn and(&self, more: &Self) -> Self {
        more.pairs().fold(self.clone(), |query, (key, value)| query.with(key, value))
    }

    /// With another value for `key`, in the same place.
    #[must_use]
    pub fn replaced(&self, key: &str, value: &str) -> Self {
        self.pairs().fold(Self::default(), |query, pair| {
            query.with(pair.0, if pair.0 == key { value } else { pair.1 })
        })
    }

    #[must_use]
    pub fn without(&self, key: &str) -> Self {
        let others = self.0.split('&').filter(|pair| pair.split('=').next() != Some(key));
        Self(Vec::from_iter(others).join("&"))
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs = self.0.split('&').filter(|pair| !pair.is_empty());
        pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")))
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Reads options one by one. A bad value reads as absent, so the rest of the link still counts.
pub struct Reader<'a> {
    query: &'a Query,
    asked: Vec<&'static str>,
    error: Option<LinkError>,
}

impl<'a> Reader<'a> {
    pub fn new(query: &'a Query) -> Self {
        Self { query, asked: Vec::new(), error: None }
    }

    pub fn text(&mut self, key: &'static str) -> Option<&'a str> {
        self.asked.push(key);
        self.query.get(key)
    }

    /// One of `count` things, which a link counts from 1 and the result from 0.
    pub fn index(&mut self, key: &'static str, count: usize) -> Option<usize> {
        self.number(key, 1..=count as u64).map(|number| number as usize - 1)
    }

    pub fn choice<T: Named>(&mut self, key: &'static str) -> Option<T> {
        let name = self.text(key)?;
        self.named(key, name)
    }

    /// Any number of choices, with commas between them. A bad one costs only itself.
    pub fn choices<T: Named>(&mut self, key: &'static str) -> Vec<T> {
        let names = self.text(key).unwrap_or_default().split(',').filter(|name| !name.is_empty());
        names.filter_map(|name| self.named(key, name)).collect()
    }

    pub fn one_of(&mut self, key: &'static str, allowed: &[u32]) -> Option<u32> {
        let text = self.text(key)?;
        let number = text.parse().ok().filter(|number| allowed.contains(number));
        if number.is_none() {
            let numbers: Vec<_> = allowed.iter().map(u32::to_string).collect();
            self.reject(key, text, numbers.join(", "));
        }
        number
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<u64>) -> Option<u64> {
        let text = self.text(key)?;
        let number = text.parse().ok().filter(|number| range.contains(number));
        if number.is_none() {
            self.reject(key, text, format!("{}–{}", range.start(), range.end()));
        }
        number
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.number(key, 0..=1) == Some(1)
    }

    /// The level that the link holds could not be read.
    pub fn reject_level(&mut self, error: LinkError) {
        self.error.get_or_insert(error);
    }

    /// The first bad value, or else the first option that nothing asked for.
    pub fn finish(self) -> Option<LinkError> {
        let unknown = self.query.pairs().find(|(key, _)| !self.asked.contains(key));
        self.error.or(unknown.map(|(key, value)| LinkError::UnknownOption([key, value].join("="))))
    }

    fn named<T: Named>(&mut self, key: &str, name: &str) -> Option<T> {
        let choice = T::named(name);
        if choice.is_none() {
            let names: Vec<_> = T::VARIANTS.iter().map(|variant| variant.name()).collect();
            self.reject(key, name, names.join(", "));
        }
        choice
    }

    fn reject(&mut self, key: &str, value: &str, allowed: String) {
        let option = [key, value].join("=");
        self.error.get_or_insert(LinkError::BadValue { option, allowed });
    }
}
