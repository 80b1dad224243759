//! The day's challenge in each game: options and a seed that are the same for everyone.

use crate::engine::{Random, Seed};
use crate::route::{GameId, Query};

fn rotation(game: GameId) -> &'static [&'static str] {
    match game {
        GameId::Snake => &[
            "mode=wrap&pace=normal",
            "mode=maze&pace=normal&maze=2",
            "mode=classic&pace=steady",
            "mode=portal&pace=normal",
            "mode=maze&pace=normal&maze=4",
            "mode=feast&pace=normal",
            "mode=classic&pace=steady&size=small",
        ],
        GameId::Pong => &["mode=classic", "mode=match&opponent=normal", "mode=match&opponent=hard"],
        GameId::Breakout => &[
            "mode=classic",
            "mode=campaign&level=5",
            "mode=campaign&level=10",
            "mode=campaign",
            "mode=campaign&level=16",
        ],
    }
}

/// One game's challenge on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub options: Query,
    pub seed: Seed,
}

impl Challenge {
    /// `day` counts from 1970-01-01, UTC.
    pub fn of(game: GameId, day: u32) -> Self {
        let rotation = rotation(game);
        let seed = Random::new(day.into(), game as u64).below(1_000_000_000) as Seed;
        Self { options: Query::parse(rotation[day as usize % rotation.len()]), seed }
    }

    pub fn link(&self) -> Query {
        self.options.clone().with("seed", &self.seed.to_string())
    }

    /// The slow ball meets the challenge too, with records of its own.
    pub fn is_met_by(&self, options: &Query, seed: Seed) -> bool {
        seed == self.seed
            && [false, true]
                .into_iter()
                .any(|slow| self.options.clone().with_flag("slow", slow) == *options)
    }
}
