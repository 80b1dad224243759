//! The contract between a game and the round that runs it.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Award, Event, Feat, Input, Loss, Options, Seed, Standing};
use crate::route::GameId;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    /// The levels ran out, but the last was not cleared or was not the last of its set.
    Finished,
}

/// How far a round has come in a set of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelReached {
    /// The set's id.
    pub set: u32,
    /// The level that the round began on. Both are counted from 0.
    pub first: usize,
    pub level: usize,
}

/// What a round on a set of levels has achieved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    pub reached: LevelReached,
    /// For the level that was last cleared.
    pub stars: Option<Award>,
    /// Of a set that came from a file.
    pub set_name: Option<String>,
}

/// Deterministic rules: a config, a version, a seed and the inputs decide everything, on every target.
pub trait Game: Clone + PartialEq + 'static {
    const ID: GameId;

    type Config: Options;
    type Input: Input;

    /// `rules` is the version to play by: the latest, or that of an old round.
    fn new(config: &Self::Config, rules: u32, seed: Seed) -> Self;
    /// Milliseconds until the next step.
    fn period(&self) -> u32;
    fn step(&mut self, input: Self::Input, events: &mut Vec<Event>);
    /// Whether the input would change nothing, and so is to be no step. It may still cause events.
    fn refuses(&self, _input: Self::Input, _events: &mut Vec<Event>) -> bool {
        false
    }

    /// About how much work the next step is, where a step of Pong is 1. It bounds a slice of loading.
    fn step_cost(&self) -> usize {
        1
    }

    /// The points on show. They may fall, and the standing's score does not.
    fn score(&self) -> u32;
    fn standing(&self) -> Standing;
    fn outcome(&self) -> Option<Outcome>;

    /// What ended the round for the first seat. `None` unless the outcome is [`Outcome::Lost`].
    fn loss(&self) -> Option<Loss>;

    /// What a replay of the round so far needs besides its options: see [`Options::attach`].
    fn attachment(&self) -> Vec<u8> {
        Vec::new()
    }

    /// `None` in a mode whose round does not go from level to level.
    fn level_progress(&self) -> Option<LevelProgress> {
        None
    }

    /// Those done so far that the standing does not tell of.
    fn feats(&self) -> Vec<Feat> {
        Vec::new()
    }

    /// Whether steps wait for the player instead of the clock.
    fn is_turn_based(&self) -> bool {
        false
    }

    /// Whether it stands still until the player has chosen from a menu, with [`Gesture::Choose`](super::Gesture::Choose).
    fn awaits_choice(&self) -> bool {
        false
    }

    /// The number on show while the game counts down to its start.
    fn countdown(&self) -> Option<u32> {
        None
    }
}
