//! What a link asks for.

use super::{Daily, Pilot};
use crate::engine::{Day, Game, Options, Seed};
use crate::route::{LinkError, Query, Reader};

/// A game's options, with the parts of a link that every game shares.
#[derive(Clone, PartialEq)]
pub struct Setup<G: Game> {
    pub config: G::Config,
    /// The latest version, except in a round that was recorded under an older one.
    pub rules: u32,
    /// Without one, every round draws a fresh seed.
    pub seed: Option<Seed>,
    pub autopilot: bool,
}

impl<G: Game> Setup<G> {
    pub fn new(config: G::Config) -> Self {
        Self { rules: config.mode_info().latest_rules, config, seed: None, autopilot: false }
    }

    /// Always gives something playable, along with the first thing that was wrong.
    pub fn read(query: &Query) -> (Self, Option<LinkError>) {
        let mut link = Reader::new(query);
        let plain = Self::new(G::Config::read(&mut link));
        let seed = link.number("seed", 0..=Seed::MAX);
        (Self { seed, autopilot: link.flag("autopilot"), ..plain }, link.finish())
    }

    /// Keeps the seed and the autopilot, and plays by the latest rules.
    pub fn with_config(&self, config: G::Config) -> Self {
        Self { seed: self.seed, autopilot: self.autopilot, ..Self::new(config) }
    }

    /// As [`Self::with_config`], except that a daily challenge's seed does not outlast that challenge.
    pub fn with_chosen_config(&self, config: G::Config, today: Day) -> Self {
        let mut chosen = self.with_config(config);
        if self.daily(today).is_some() && chosen.daily(today).is_none() {
            chosen.seed = None;
        }
        chosen
    }

    /// Without what the Settings screen decides.
    pub fn without_settings(&self) -> Self {
        self.with_config(self.config.without_settings())
    }

    pub(super) fn under_latest_rules(&self) -> Self {
        self.with_config(self.config.clone())
    }

    pub(super) fn pilot(&self) -> Pilot {
        if self.autopilot { Pilot::Bot } else { Pilot::Player }
    }

    /// The daily challenge that it plays, of any day.
    pub fn daily(&self, today: Day) -> Option<Daily> {
        Daily::played_by(G::ID, &self.config.query(), self.seed, today)
    }

    pub fn link(&self) -> Query {
        self.config.query().and(&self.extras())
    }

    /// The seed and the autopilot, as options of a link.
    pub(super) fn extras(&self) -> Query {
        let mut query = Query::default();
        if let Some(seed) = self.seed {
            query = query.with("seed", &seed.to_string());
        }
        query.with_flag("autopilot", self.autopilot)
    }
}
