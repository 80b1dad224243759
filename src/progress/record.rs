//! A best result, and what it is the best of.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{Design, Game, Measure, Options, PackedStanding};
use crate::games::AnyConfig;
use crate::games::breakout::run::PerkPool;
use crate::games::snake::ModeName;
use crate::round::RoundSummary;
use crate::route::{GameId, Named, Query};

/// The best result with one game and set of options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub result: PackedStanding,
    /// The day on which its round began, counted from 1970-01-01.
    pub day: u32,
    /// The id of its round. The first release kept none.
    pub round: Option<u32>,
}

impl Record {
    pub fn of(round: &RoundSummary) -> Self {
        Self { result: round.result, day: round.day, round: Some(round.id) }
    }

    /// Whether it is better than `held`, as the record with this key. On a level any win beats any other
    /// result, since stored data may have one whose score is above the goal that a win counts as.
    pub fn beats(self, held: PackedStanding, key: &str) -> bool {
        let is_win = self.result.tiebreak.is_some();
        let is_level =
            || RecordKey::parse(key).and_then(|key| key.measure()) == Some(Measure::Moves);
        if is_win != held.tiebreak.is_some() && is_level() { is_win } else { self.result > held }
    }
}

/// Which rounds compete for a record. As text it is `[daily/<day>/]<game>?<options>[@<rules>]`, with
/// the id of a made level in place of its code. It leaves out a run's perks, so that a best outlasts an unlock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordKey {
    pub game: GameId,
    pub options: Query,
    pub rules: u32,
    /// The day, in the record of a daily challenge.
    pub daily: Option<u32>,
}

impl RecordKey {
    /// The record that any round with these options and rules is compared with.
    pub fn of(round: &RoundSummary) -> Self {
        Self { game: round.game, options: round.options.clone(), rules: round.rules, daily: None }
    }

    /// The record that a new round with these options is compared with.
    pub fn latest<G: Game>(config: &G::Config) -> Self {
        let rules = config.mode_info().latest_rules;
        Self { game: G::ID, options: config.query(), rules, daily: None }
    }

    /// `None` for options that only a later release knows, and for those that have only the id of
    /// their level.
    pub fn config(&self) -> Option<AnyConfig> {
        AnyConfig::read(self.game, &self.options)
    }

    /// The id of the made level or set that it is played on.
    pub fn design_id(&self) -> Option<u32> {
        Design::id_in(&self.options)
    }

    /// `None` for a key that only a later release knows.
    pub fn measure(&self) -> Option<Measure> {
        match (self.design_id(), self.game) {
            (Some(_), GameId::Snake) => Some(Measure::Moves),
            (Some(_), GameId::Breakout) => Some(Measure::Points),
            _ => Some(self.config()?.mode_info().measure),
        }
    }

    /// The record of the day's challenge, if the round is that.
    pub fn daily_of(round: &RoundSummary) -> Option<Self> {
        round.is_daily.then(|| Self { daily: Some(round.day), ..Self::of(round) })
    }

    /// The records that a round counts for.
    pub fn all_of(round: &RoundSummary) -> Vec<String> {
        let usual = round.sets_records.then(|| Self::of(round));
        usual.into_iter().chain(Self::daily_of(round)).map(|key| key.to_string()).collect()
    }

    /// Whether it is of a daily challenge, or of practice on a day's level.
    pub fn is_of_a_day(&self) -> bool {
        let is_daily_level = |config| matches!(config, AnyConfig::Snake(config) if config.mode.name() == ModeName::Daily);
        self.daily.is_some() || self.config().is_some_and(is_daily_level)
    }

    /// `None` for a key that only a later release knows.
    pub fn parse(text: &str) -> Option<Self> {
        let (daily, text) = match text.strip_prefix("daily/") {
            Some(rest) => {
                let (day, rest) = rest.split_once('/')?;
                (Some(day.parse().ok()?), rest)
            }
            None => (None, text),
        };
        let (text, rules) = text.split_once('@').unwrap_or((text, "1"));
        let (game, options) = text.split_once('?')?;
        Some(Self {
            game: GameId::named(game)?,
            options: Query::parse(options),
            rules: rules.parse().ok()?,
            daily,
        })
    }
}

impl fmt::Display for RecordKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(day) = self.daily {
            write!(f, "daily/{day}/")?;
        }
        let options = Design::shorten(&self.options).without(PerkPool::OPTION);
        write!(f, "{}?{options}", self.game.name())?;
        if self.rules != 1 {
            write!(f, "@{}", self.rules)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_reads_back_and_names_only_rules_after_the_first() {
        for (text, rules, daily) in
            [("pong?mode=classic", 1, None), ("daily/20513/pong?mode=classic@2", 2, Some(20_513))]
        {
            let options = Query::parse("mode=classic");
            let key = RecordKey { game: GameId::Pong, options, rules, daily };
            assert_eq!(key.to_string(), text);
            assert_eq!(RecordKey::parse(text), Some(key));
        }
        assert_eq!(RecordKey::parse("tetris?mode=classic"), None);
    }
}
