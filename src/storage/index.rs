//! What is saved, as plain data for the views.

use std::collections::BTreeSet;
use std::rc::Rc;

use strum::VariantArray;

use super::save_data::REPLAY_PREFIX;
use super::{Profile, SaveData};
use crate::games::breakout::levels::LevelSet;
use crate::route::GameId;

/// A list of what storage holds. Views read this, and so never have to read storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveIndex {
    pub profile: Rc<Profile>,
    pub level_sets: Vec<Rc<LevelSet>>,
    /// The keys of the records whose replay is stored.
    pub replays: BTreeSet<String>,
    /// The games that have an unfinished round.
    pub unfinished: Vec<GameId>,
}

impl SaveData {
    pub fn index(&mut self) -> SaveIndex {
        let replay_keys = self.store.keys(REPLAY_PREFIX);
        SaveIndex {
            profile: self.profile().clone(),
            level_sets: self.level_sets(),
            replays: replay_keys.iter().map(|key| key[REPLAY_PREFIX.len()..].into()).collect(),
            unfinished: GameId::VARIANTS
                .iter()
                .copied()
                .filter(|&game| self.has_unfinished(game))
                .collect(),
        }
    }
}
