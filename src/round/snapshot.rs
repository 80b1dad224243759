//! A round as plain data, for saving.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Help, Pilot, Round, Setup};
use crate::engine::{Game, LevelReached, Options, PackedStanding, Playable, Seed};
use crate::games::AnyConfig;
use crate::replay::{InputLog, Replay};
use crate::route::{GameId, Query};

/// What a round is and how far it has come. The order of the fields is a saved format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSummary {
    /// Random, and the same after the round has been saved and continued.
    pub id: u32,
    pub game: GameId,
    pub rules: u32,
    pub options: Query,
    pub seed: Seed,
    /// The link's seed and autopilot, which decide what a restart does.
    pub extras: Query,
    pub pilot: Pilot,
    /// The day on which it began, or that of its daily challenge if it was begun ahead of that.
    pub day: u32,
    pub result: PackedStanding,
    pub level: Option<LevelReached>,
    pub sets_records: bool,
    /// It is the challenge of that day.
    pub is_daily: bool,
    pub is_race: bool,
}

impl RoundSummary {
    /// `None` for options that only a later release knows.
    pub fn config(&self) -> Option<AnyConfig> {
        AnyConfig::read(self.game, &self.options)
    }

    /// Whether the player began it from a title like this one.
    pub fn began_on<G: Game>(&self, title: &Setup<G>) -> bool {
        // A setting may have been changed since, or a perk unlocked.
        let link = |setup: &Setup<G>| {
            setup
                .with_config(setup.config.with_settings_of(&title.config).without_settings())
                .link()
        };
        self.game == G::ID
            && !self.is_race
            // The first release also stored the computer's rounds.
            && !self.pilot.is_watched()
            && link(&Setup::read(&self.link()).0) == link(title)
    }

    /// About how many milliseconds this many of its steps have taken.
    pub fn play_time(&self, steps: usize) -> u32 {
        // One that only a later release can play is not to be taken for a short one.
        let period = self.config().map_or(1000, |config| config.mean_period(self.result.score));
        (steps as u32).saturating_mul(period)
    }

    /// The query of the title that it was started from.
    pub fn link(&self) -> Query {
        self.options.and(&self.extras)
    }
}

/// A round as far as it has been played, with all that is needed to carry on.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub summary: RoundSummary,
    pub help: Option<Help>,
    pub inputs: InputLog,
    /// Empty, except in a round that the first release saved on a set that has since been removed.
    pub attachment: Vec<u8>,
    /// The round that is being raced.
    pub rival: Option<Rc<Replay>>,
}

impl Snapshot {
    /// Whether this is the same round as `earlier`, played the same way and at least as far.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.summary.id == earlier.summary.id && self.inputs.starts_with(&earlier.inputs)
    }

    /// The levels that it can be played on if its level set is not on the device.
    pub fn carried_levels(&self) -> Option<&[u8]> {
        let levels = self.rival.as_ref().map_or(&self.attachment, |rival| &rival.attachment);
        (!levels.is_empty()).then_some(levels)
    }

    /// Without the levels of an opened set.
    pub fn replay(&self) -> Replay {
        let RoundSummary { game, rules, options, seed, .. } = self.summary.clone();
        let inputs = self.inputs.clone();
        Replay { game, rules, options, seed, attachment: Vec::new(), inputs, challenge: None }
    }
}

impl<G: Playable> Round<G> {
    /// The round that is being watched, or else this one as far as it has been played.
    pub fn replay(&self) -> Rc<Replay> {
        match self.seats.recording() {
            Some(watched) => watched.replay.clone(),
            None => Rc::new(Replay {
                game: G::ID,
                rules: self.setup.rules,
                options: self.setup.config.query(),
                seed: self.seed,
                attachment: self.game().attachment(),
                inputs: self.inputs.clone(),
                challenge: None,
            }),
        }
    }

    pub fn summary(&self) -> RoundSummary {
        let options = self.setup.config.query();
        let sets_records = self.uncounted().is_none();
        // A round that begins before midnight is still that day's challenge after it.
        let day = self.day();
        RoundSummary {
            id: self.start.id,
            game: G::ID,
            rules: self.setup.rules,
            seed: self.seed,
            extras: self.setup.extras(),
            pilot: self.pilot(),
            day,
            result: self.game().standing().pack(),
            level: self.game().level_progress().map(|levels| levels.reached),
            sets_records,
            is_daily: sets_records && self.is_daily_of(day),
            is_race: self.is_race(),
            options,
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            summary: self.summary(),
            help: self.help,
            inputs: self.inputs.clone(),
            attachment: Vec::new(),
            rival: self.rival.as_ref().map(|rival| rival.recording.replay.clone()),
        }
    }
}
