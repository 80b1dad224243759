//! The Journey: its stars, what they open, its losses and its totals.

use super::record::RecordKey;
use super::state::Progress;
use crate::engine::{Feat, Outcome, Place, TOP_RANK, Tiebreak};
use crate::games::AnyConfig;
use crate::games::snake::journey::{STAGES, STAGES_PER_WORLD};
use crate::round::RoundResult;

/// The Journey's stars that each of Snake's skins needs. The first is the usual look.
pub const SKIN_STARS: [u32; 9] = [0, 3, 10, 20, 32, 45, 60, 75, 90];
const LOSSES_BEFORE_A_HINT: u32 = 3;

/// What the ending counts up, besides the stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JourneyTotals {
    pub three_star_stages: usize,
    /// The sum of each stage's best win, at any pace.
    pub moves: u32,
    pub losses: u32,
}

impl Progress {
    pub fn journey_stars(&self) -> u32 {
        (0..STAGES).map(|stage| self.rank(Feat::Stage(stage))).sum()
    }

    /// The last stage that is open, counted from 0. One that a link led to opens no other.
    pub fn furthest_stage(&self) -> usize {
        (0..STAGES).find(|&stage| self.rank(Feat::Stage(stage)) == 0).unwrap_or(STAGES - 1)
    }

    pub fn is_stage_open(&self, stage: usize) -> bool {
        stage <= self.furthest_stage()
    }

    /// A world's place opens with its first stage.
    pub fn is_place_open(&self, place: Place) -> bool {
        let world = Place::WORLDS.iter().position(|&world| world == place);
        world.is_none_or(|world| self.is_stage_open(world * STAGES_PER_WORLD))
    }

    pub fn is_skin_open(&self, skin: usize) -> bool {
        self.journey_stars() >= SKIN_STARS[skin]
    }

    /// To be called once for each round, when it has ended.
    pub fn count_loss(&mut self, result: &RoundResult) {
        if let Some(stage) = stage_of(result.summary.config())
            && result.outcome == Some(Outcome::Lost)
        {
            let name = Feat::Stage(stage).to_string();
            self.losses.raise(&name, self.losses.get(&name).saturating_add(1));
        }
    }

    pub fn has_hint_for(&self, result: &RoundResult) -> bool {
        stage_of(result.summary.config())
            .is_some_and(|stage| self.losses_on(stage) >= LOSSES_BEFORE_A_HINT)
    }

    /// A link can win the last stage early, and that is no ending.
    pub fn has_finished_journey(&self) -> bool {
        (0..STAGES).all(|stage| self.rank(Feat::Stage(stage)) > 0)
    }

    pub fn journey_totals(&self) -> JourneyTotals {
        let mut fewest = [None; STAGES];
        for key in self.records().keys().filter_map(|key| RecordKey::parse(key)) {
            if let Some(stage) = stage_of(key.config())
                && let Some(Tiebreak::Moves(moves)) = self.best(&key).and_then(|best| best.tiebreak)
            {
                fewest[stage] = Some(moves.min(fewest[stage].unwrap_or(moves)));
            }
        }
        JourneyTotals {
            three_star_stages: (0..STAGES)
                .filter(|&stage| self.rank(Feat::Stage(stage)) == TOP_RANK)
                .count(),
            moves: fewest.into_iter().flatten().fold(0, u32::saturating_add),
            losses: (0..STAGES).map(|stage| self.losses_on(stage)).fold(0, u32::saturating_add),
        }
    }

    fn losses_on(&self, stage: usize) -> u32 {
        self.losses.get(&Feat::Stage(stage).to_string())
    }
}

fn stage_of(config: Option<AnyConfig>) -> Option<usize> {
    if let AnyConfig::Snake(config) = config? { config.stage() } else { None }
}
