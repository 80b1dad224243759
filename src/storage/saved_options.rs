//! What a game's options take from the saved data.

use std::rc::Rc;

use super::{SaveIndex, UnfinishedRound};
use crate::engine::{Day, Game, Options};
use crate::games::breakout::run::PerkPool;
use crate::games::breakout::{self, ModeName};
use crate::games::{AnyConfig, pong, snake};
use crate::round::Setup;

/// The link names a level set that is not on this device.
#[derive(Debug, PartialEq, Eq)]
pub struct MissingSet;

pub trait SavedOptions: Options {
    /// Adds what comes from the saved data and not from the link. On an error the options still play.
    fn personalise(&mut self, saved: &SaveIndex, today: Day) -> Result<(), MissingSet>;

    /// Loads the level set that they name, if that is on this device.
    fn load_levels(&mut self, _saved: &SaveIndex) {}

    /// Moves remembered options on to where the player has got to.
    fn go_on(&mut self, _saved: &SaveIndex) {}

    /// With what the player has unlocked since they were made. `None` if that changes nothing.
    fn with_unlocks(&self, _saved: &SaveIndex) -> Option<Self> {
        None
    }
}

impl SavedOptions for snake::Config {
    fn personalise(&mut self, saved: &SaveIndex, today: Day) -> Result<(), MissingSet> {
        saved.profile.progress.fill_in(self, today);
        // A puzzle's link has no pace, and must not cost the player the step pace in other modes.
        if self.mode_info().is_puzzle {
            *self = self.clone().following(&saved.profile.last_options::<snake::SnakeGame>());
        }
        Ok(())
    }
}

impl SavedOptions for pong::Config {
    fn personalise(&mut self, saved: &SaveIndex, _: Day) -> Result<(), MissingSet> {
        self.slow |= saved.profile.settings.slow_ball;
        if let pong::Mode::Ladder(rung @ None) = &mut self.mode {
            *rung = Some(saved.profile.progress.furthest_rung());
        }
        Ok(())
    }
}

impl SavedOptions for breakout::Config {
    fn personalise(&mut self, saved: &SaveIndex, _: Day) -> Result<(), MissingSet> {
        self.slow |= saved.profile.settings.slow_ball;
        if let Some(config) = self.with_unlocks(saved) {
            *self = config;
        }
        self.load_levels(saved);
        if self.campaign().is_some_and(|campaign| campaign.missing_set().is_some()) {
            self.mode = Self::named(ModeName::Campaign).mode;
            return Err(MissingSet);
        }
        Ok(())
    }

    fn load_levels(&mut self, saved: &SaveIndex) {
        if let breakout::Mode::Campaign(campaign) = &mut self.mode
            && let Some(set) = campaign.missing_set().and_then(|id| saved.level_set(id))
        {
            campaign.load(set.clone());
        }
    }

    fn go_on(&mut self, saved: &SaveIndex) {
        self.load_levels(saved);
        // The title offers Continue only with the options that a round began with.
        let summaries = saved.continuable().map(|round| &round.summary);
        let mut unfinished = summaries.filter(|round| !round.is_race && round.extras.is_empty());
        let progress = &saved.profile.progress;
        match &mut self.mode {
            breakout::Mode::Classic => {}
            breakout::Mode::Campaign(campaign) => {
                let mut levels = unfinished.filter_map(|round| round.level);
                let left = levels.find(|reached| reached.set == campaign.set.id);
                campaign.first_level =
                    left.map_or(progress.furthest_level(&campaign.set), |reached| reached.first);
            }
            breakout::Mode::Run(options) => {
                let left = unfinished.find_map(|round| match round.config()? {
                    AnyConfig::Breakout(config) => config.run(),
                    AnyConfig::Snake(_) | AnyConfig::Pong(_) => None,
                });
                options.tier = left.map_or(progress.furthest_tier(), |left| left.tier);
            }
        }
    }

    fn with_unlocks(&self, saved: &SaveIndex) -> Option<Self> {
        let pool = self.run()?.perks;
        let unlocked = PerkPool::Unlocked(saved.profile.progress.perks());
        (!matches!(pool, PerkPool::Named(_)) && pool != unlocked).then(|| self.with_perks(unlocked))
    }
}

impl SaveIndex {
    /// The latest unfinished round that was started from a title like this one.
    pub fn unfinished_with<G: Game<Config: SavedOptions>>(
        &self,
        title: &Setup<G>,
    ) -> Option<&Rc<UnfinishedRound>> {
        self.continuable().find(|round| round.summary.began_on(title))
    }
}
