//! The games, as links and saved data name them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// One of the games, in the order of the tabs. That order is also a saved format.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum GameId {
    Snake,
    Pong,
    Breakout,
}

/// A game that the editor makes levels for. The order is a saved format.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum EditorGame {
    Snake,
    Breakout,
}

impl From<EditorGame> for GameId {
    fn from(game: EditorGame) -> Self {
        match game {
            EditorGame::Snake => Self::Snake,
            EditorGame::Breakout => Self::Breakout,
        }
    }
}
