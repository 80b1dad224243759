//! What a round adds to the player's progress. A new mode's progress goes here.

use super::{Prize, Progress, Rating, Record, RecordKey, SKIN_STARS};
use crate::engine::{Award, Day, Feat, LevelProgress, Outcome, Place, Uncounted};
use crate::games::breakout::run::{Perk, Perks, RunOptions};
use crate::games::pong::Rung;
use crate::games::snake::journey::STAGES;
use crate::games::snake::{self, LevelSource, PuzzleSource};
use crate::games::{AnyConfig, breakout, pong};
use crate::round::{RoundResult, RoundSummary};

/// What a round has brought, or why it did not count.
pub type Earned = Result<Unlocks, Uncounted>;

/// What a round has brought to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    /// It has won the last stage, and all the others are won.
    Journey,
    /// It has solved the last puzzle that was unsolved.
    Puzzles,
    /// It has won the top rung, and all the others are won.
    Ladder,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unlocks {
    /// The round holds the record of its options.
    pub is_best: bool,
    /// One of Snake's skins that was not open before.
    pub skin: Option<usize>,
    /// A place that was not open before.
    pub place: Option<Place>,
    /// Those of Breakout's perks that the round has unlocked.
    pub perks: Perks,
    /// After a run, the one to unlock next.
    pub next_perk: Option<Perk>,
    pub finale: Option<Finale>,
    /// The round to go on with.
    pub onward: Option<AnyConfig>,
}

impl Progress {
    /// Takes in a round as far as it has been played. Applying it again, then or later, counts
    /// nothing twice.
    pub fn apply(&mut self, result: &RoundResult) -> Earned {
        let rating = Rating::of(result);
        // A hint must not keep the next puzzles shut.
        let is_hinted_puzzle = result.uncounted == Some(Uncounted::Assisted)
            && rating.is_some_and(|rating| rating.prize == Prize::Crown);
        if let Some(reason) = result.uncounted
            && !is_hinted_puzzle
        {
            return Err(reason);
        }
        let round = &result.summary;
        let closed_skin = (0..SKIN_STARS.len()).find(|&skin| !self.is_skin_open(skin));
        let closed_place = Place::WORLDS.into_iter().find(|&place| !self.is_place_open(place));
        let had_puzzles_left = !self.has_solved_all_puzzles();
        let rank = rating.map_or(0, |rating| rating.rank);

        self.offer_records(round);
        if round.is_daily {
            self.grant(Award { feat: Feat::Daily(round.game, round.day), rank });
        }
        let config = round.config();
        let is_run = matches!(&config, Some(AnyConfig::Breakout(config)) if config.run().is_some());
        let (perks, next_perk) = if is_run {
            (self.unlock_perks(&result.feats, round.id), self.next_perk())
        } else {
            (Perks::empty(), None)
        };
        let won = config.clone().filter(|_| rank > 0);
        let onward = match config {
            Some(AnyConfig::Snake(config)) => self.apply_snake(config, rank).map(AnyConfig::Snake),
            Some(AnyConfig::Pong(config)) => self.apply_pong(config, rank).map(AnyConfig::Pong),
            Some(AnyConfig::Breakout(config)) => {
                self.apply_breakout(config, result).map(AnyConfig::Breakout)
            }
            None => None,
        };
        Ok(Unlocks {
            is_best: self.records().get(&RecordKey::of(round).to_string())
                == Some(&Record::of(round)),
            skin: closed_skin.filter(|&skin| self.is_skin_open(skin)),
            place: closed_place.filter(|&place| self.is_place_open(place)),
            perks,
            next_perk,
            finale: won.and_then(|won| self.finale(&won, had_puzzles_left)),
            onward,
        })
    }

    fn finale(&self, won: &AnyConfig, had_puzzles_left: bool) -> Option<Finale> {
        match won {
            AnyConfig::Snake(config) if config.stage() == Some(STAGES - 1) => {
                self.has_finished_journey().then_some(Finale::Journey)
            }
            AnyConfig::Snake(_) => {
                (had_puzzles_left && self.has_solved_all_puzzles()).then_some(Finale::Puzzles)
            }
            AnyConfig::Pong(config) => (config.rung() == Some(Rung::TOP)
                && self.has_climbed_ladder())
            .then_some(Finale::Ladder),
            AnyConfig::Breakout(_) => None,
        }
    }

    /// Keeps a round's standing in each record that it beats.
    pub fn offer_records(&mut self, round: &RoundSummary) {
        for key in RecordKey::all_of(round) {
            self.offer(&key, Record::of(round));
        }
    }

    /// Gives Snake's options the stage, the day or the puzzle that their link left open.
    pub fn fill_in(&self, config: &mut snake::Config, today: Day) {
        match &mut config.mode {
            snake::Mode::Level(LevelSource::Journey(stage @ None)) => {
                *stage = Some(self.furthest_stage())
            }
            snake::Mode::Level(LevelSource::Daily(day @ None)) => *day = Some(today),
            snake::Mode::Puzzle(PuzzleSource::BuiltIn(number @ None)) => {
                *number = Some(self.suggested_puzzle())
            }
            snake::Mode::Level(_)
            | snake::Mode::Puzzle(_)
            | snake::Mode::Free(_)
            | snake::Mode::Arena { .. } => {}
        }
    }

    /// Returns the next stage or puzzle, if this one has been won and that one is open.
    fn apply_snake(&mut self, config: snake::Config, stars: u32) -> Option<snake::Config> {
        match config.mode {
            snake::Mode::Level(LevelSource::Journey(stage)) => {
                self.grant(Award { feat: Feat::Stage(stage?), rank: stars });
                let next = stage? + 1;
                (stars > 0 && next < STAGES && self.is_stage_open(next))
                    .then(|| config.on_stage(next))
            }
            snake::Mode::Puzzle(PuzzleSource::BuiltIn(number)) if stars > 0 => {
                self.grant(Award { feat: Feat::Puzzle(number?), rank: stars });
                self.puzzle_after(number?).map(snake::Config::of_puzzle)
            }
            snake::Mode::Level(
                LevelSource::Daily(_) | LevelSource::Generated(_) | LevelSource::Made(..),
            )
            | snake::Mode::Puzzle(_)
            | snake::Mode::Free(_)
            | snake::Mode::Arena { .. } => None,
        }
    }

    /// Returns the next rung, if this one has been won and that one is open.
    fn apply_pong(&mut self, config: pong::Config, stars: u32) -> Option<pong::Config> {
        match config.mode {
            pong::Mode::Ladder(rung) => {
                let rung = rung.unwrap_or_default();
                self.grant(Award { feat: Feat::Rung(rung.number()), rank: stars });
                let next = rung.next().filter(|&next| stars > 0 && next <= self.furthest_rung())?;
                Some(pong::Config { slow: config.slow, ..next.into() })
            }
            pong::Mode::Classic | pong::Mode::Match { .. } | pong::Mode::Versus { .. } => None,
        }
    }

    /// Returns the campaign from the level on which it was lost, unless it began there. After a won run, returns
    /// the next tier if that is open.
    fn apply_breakout(
        &mut self,
        config: breakout::Config,
        result: &RoundResult,
    ) -> Option<breakout::Config> {
        match config.mode {
            breakout::Mode::Run(RunOptions { tier, .. })
                if result.outcome == Some(Outcome::Won) =>
            {
                self.grant(Award { feat: Feat::Tier(tier.number()), rank: 1 });
                let next = tier.next().filter(|&next| next <= self.furthest_tier())?;
                Some(RunOptions::at(next).into())
            }
            breakout::Mode::Classic | breakout::Mode::Run(_) => None,
            breakout::Mode::Campaign(campaign) => {
                let LevelProgress { reached, stars, .. } = *result.levels.as_ref()?;
                self.reach_level(reached);
                if let Some(stars) = stars {
                    self.grant(stars);
                }
                let is_lost_later =
                    result.outcome == Some(Outcome::Lost) && reached.level > reached.first;
                is_lost_later.then(|| breakout::Config {
                    slow: config.slow,
                    ..campaign.starting_at(reached.level).into()
                })
            }
        }
    }
}
