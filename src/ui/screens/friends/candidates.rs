//! The boards that a new cup can have.

use strum::VariantArray;

use crate::cup::CupBoard;
use crate::editor::AnyDraft;
use crate::engine::{Random, Seed};
use crate::games::AnyConfig;
use crate::games::snake::journey::STAGES;
use crate::games::snake::{
    Config, FreePlay, GENERATED_BOARDS, GOALS, LevelSource, Mode, ModeName, Preset, Rules,
};
use crate::route::GameId;
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::games::named_mixes;

/// The mixes that follow the player's own and the named ones.
const SURPRISES: u64 = 8;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum BoardKind {
    Generated,
    Stage,
    Mix,
    Made,
}

impl BoardKind {
    pub fn name(self, text: &Text) -> &'static str {
        match self {
            Self::Generated => text.generated,
            Self::Stage => text.stage,
            Self::Mix => text.mix,
            Self::Made => text.custom,
        }
    }
}

/// One board as it is being chosen.
#[derive(Clone, Copy, PartialEq)]
pub struct Candidate {
    pub kind: BoardKind,
    /// Which of that kind. It wraps around in both directions.
    pub turn: i64,
    pub seed: Seed,
}

impl Candidate {
    /// `None` for a made level, if the editor has no draft that can be played.
    pub fn board(self, saved: &SaveIndex, text: &Text) -> Option<CupBoard> {
        let modes = match self.kind {
            BoardKind::Generated => {
                let number =
                    Random::new(self.seed, self.turn as u64).below(GENERATED_BOARDS as usize);
                vec![Mode::Level(LevelSource::Generated(number as u32 + 1))]
            }
            BoardKind::Stage => {
                (0..STAGES).map(|stage| Mode::Level(LevelSource::Journey(Some(stage)))).collect()
            }
            BoardKind::Mix => mixes(self.seed, saved, text),
            BoardKind::Made => made_levels(saved),
        };
        let mode = modes.get(self.turn.checked_rem_euclid(modes.len() as i64)? as usize)?;
        Some(CupBoard::new(mode.clone(), self.seed as u32))
    }
}

/// The mix that was last chosen on the title, the named ones, and some at random. Each has a goal.
fn mixes(seed: Seed, saved: &SaveIndex, text: &Text) -> Vec<Mode> {
    let plain = FreePlay::new(Preset::Mix);
    let last = match saved.profile.last_snake_options(ModeName::Mix).mode {
        Mode::Free(free) if free.rules != plain.rules => Some(free),
        _ => None,
    };
    let named = named_mixes(text).map(|(_, rules, _)| rules);
    let surprises = (0..SURPRISES).map(|number| Rules::surprise(seed ^ number));
    let others = named.into_iter().chain(surprises).map(|rules| FreePlay { rules, ..plain });
    let mut modes = Vec::new();
    for free in last.into_iter().chain(others) {
        let mode = Mode::Free(
            free.mixed(Rules { goal: free.rules.goal.or(Some(GOALS[0])), ..free.rules }),
        );
        if !modes.contains(&mode) {
            modes.push(mode);
        }
    }
    modes
}

fn made_levels(saved: &SaveIndex) -> Vec<Mode> {
    let mode = |draft| {
        let AnyDraft::Snake(draft) = draft else { return None };
        match AnyConfig::read(GameId::Snake, &draft.link()?)? {
            AnyConfig::Snake(Config { mode: mode @ Mode::Level(_), .. }) => Some(mode),
            AnyConfig::Snake(_) | AnyConfig::Pong(_) | AnyConfig::Breakout(_) => None,
        }
    };
    saved.drafts_by_name().into_iter().filter_map(|(_, saved)| mode(saved.draft)).collect()
}
