//! What a game's options take from the saved data, and which of them are saved.

use std::rc::Rc;

use super::{SaveIndex, UnfinishedRound};
use crate::engine::{Day, Game, Options};
use crate::games::breakout::{self, ModeName};
use crate::games::pong;
use crate::games::snake::{self, FreePlay, LevelSource};
use crate::round::{RoundSummary, Setup};

/// The link names a level set that is not on this device.
#[derive(Debug, PartialEq, Eq)]
pub struct MissingSet;

pub trait SavedOptions: Options {
    /// Adds what comes from the saved data and not from the link. On an error the options still play.
    fn personalise(&mut self, saved: &SaveIndex, today: Day) -> Result<(), MissingSet>;

    /// The part that is offered again on the next visit. `None` if they are for one occasion.
    fn remembered(&self) -> Option<Self>;

    /// Without what the Settings screen decides.
    #[must_use]
    fn without_settings(&self) -> Self {
        self.clone()
    }

    /// Loads the level set that they name, if that is on this device.
    fn load_levels(&mut self, _saved: &SaveIndex) {}
}

impl SavedOptions for snake::Config {
    fn personalise(&mut self, saved: &SaveIndex, today: Day) -> Result<(), MissingSet> {
        match &mut self.mode {
            snake::Mode::Level(LevelSource::Journey(stage @ None)) => {
                *stage = Some(saved.profile.progress.furthest_stage());
            }
            snake::Mode::Level(LevelSource::Daily(day @ None)) => *day = Some(today),
            snake::Mode::Level(_) | snake::Mode::Free(_) | snake::Mode::Arena { .. } => {}
        }
        Ok(())
    }

    fn remembered(&self) -> Option<Self> {
        use snake::Mode::*;
        let mode = match self.mode {
            Free(free) => Free(FreePlay { length: None, ..free }),
            Arena { .. } => self.mode.clone(),
            Level(LevelSource::Journey(_)) => Level(LevelSource::Journey(None)),
            Level(LevelSource::Daily(_) | LevelSource::Made(..)) => return None,
        };
        Some(Self { mode, pace: self.pace })
    }
}

impl SavedOptions for pong::Config {
    fn personalise(&mut self, saved: &SaveIndex, _: Day) -> Result<(), MissingSet> {
        self.slow |= saved.profile.settings.slow_ball;
        Ok(())
    }

    fn remembered(&self) -> Option<Self> {
        Some(self.without_settings())
    }

    fn without_settings(&self) -> Self {
        Self { slow: false, ..*self }
    }
}

impl SavedOptions for breakout::Config {
    fn personalise(&mut self, saved: &SaveIndex, _: Day) -> Result<(), MissingSet> {
        self.slow |= saved.profile.settings.slow_ball;
        self.load_levels(saved);
        if self.campaign().is_some_and(|campaign| campaign.missing_set().is_some()) {
            self.mode = Self::named(ModeName::Campaign).mode;
            return Err(MissingSet);
        }
        Ok(())
    }

    fn remembered(&self) -> Option<Self> {
        match &self.mode {
            breakout::Mode::Classic => Some(self.without_settings()),
            breakout::Mode::Campaign(campaign) if campaign.is_made() => None,
            breakout::Mode::Campaign(campaign) => Some(campaign.starting_at(0).into()),
        }
    }

    fn without_settings(&self) -> Self {
        Self { slow: false, ..self.clone() }
    }

    fn load_levels(&mut self, saved: &SaveIndex) {
        if let breakout::Mode::Campaign(campaign) = &mut self.mode
            && let Some(set) = campaign.missing_set().and_then(|id| saved.level_set(id))
        {
            campaign.load(set.clone());
        }
    }
}

impl SaveIndex {
    /// The latest unfinished round that was started from a title like this one.
    pub fn unfinished_with<G: Game<Config: SavedOptions>>(
        &self,
        title: &Setup<G>,
    ) -> Option<&Rc<UnfinishedRound>> {
        // A setting may have been changed since.
        let link = |setup: &Setup<G>| setup.with_config(setup.config.without_settings()).link();
        let matches = |round: &RoundSummary| {
            round.game == G::ID
                && !round.is_race
                && !round.pilot.is_watched()
                && link(&Setup::read(&round.link()).0) == link(title)
        };
        self.unfinished.iter().find(|round| matches(&round.summary))
    }
}
