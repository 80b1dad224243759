//! The contract between a game and the round that runs it.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Award, Direction, Event, Gesture, Options, Seed};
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

/// One step's input, as a replay stores it.
pub type PackedInput = [i16; 2];

/// Deterministic rules: a config, a version, a seed and the inputs decide everything, on every target.
pub trait Game: Clone + PartialEq + 'static {
    const ID: GameId;

    type Config: Options;
    /// What one step consumes.
    type Input: Copy + Eq + Default;

    /// `rules` is the version to play by: the latest, or that of an old round.
    fn new(config: &Self::Config, rules: u32, seed: Seed) -> Self;
    /// Milliseconds until the next step.
    fn period(&self) -> u32;
    fn step(&mut self, input: Self::Input, events: &mut Vec<Event>);
    fn score(&self) -> u32;
    fn outcome(&self) -> Option<Outcome>;

    fn pack(input: Self::Input) -> PackedInput;
    /// Any value gives some input, since it may come from a link.
    fn unpack(packed: PackedInput) -> Self::Input;

    /// What a replay of the round so far needs besides its options: see [`Options::attach`].
    fn attachment(&self) -> Vec<u8> {
        Vec::new()
    }

    /// The score that records and races compare. It never falls.
    fn ranked_score(&self) -> u32 {
        self.score()
    }

    /// `None` in a mode that has no levels.
    fn level_reached(&self) -> Option<LevelReached> {
        None
    }

    /// The name of the opened level set that is being played.
    fn level_set_name(&self) -> Option<&str> {
        None
    }

    /// The winning margin, in a game where that breaks ties and not time.
    fn margin(&self) -> Option<i32> {
        None
    }

    /// Whether the fewest steps break a tie between wins, and not time.
    fn is_ranked_by_steps(&self) -> bool {
        false
    }

    /// The stars that were last earned in this round, in a mode that keeps them.
    fn stars(&self) -> Option<Award> {
        None
    }

    /// Whether steps wait for the player instead of the clock.
    fn is_turn_based(&self) -> bool {
        false
    }

    /// The number on show while the game counts down to its start.
    fn countdown(&self) -> Option<u32> {
        None
    }
}

/// A game that people and the computer can play. A replay needs only [`Game`].
pub trait Playable: Game {
    type Controls: Controls<Self>;
}

/// Turns gestures, which come at any time, into one input per step.
pub trait Controls<G: Game>: Clone + Default {
    fn handle(&mut self, game: &G, gesture: Gesture);
    fn next_input(&mut self, game: &G) -> G::Input;
    fn after_step(&mut self, _game: &G) {}
    /// Each player's turn that is waiting for its step, in a game that is steered by turns.
    fn next_turns(&self) -> [Option<Direction>; 2] {
        [None; 2]
    }
    /// Whether the next step loses the round, although a turn could still come and save it.
    fn needs_turn(&self, _game: &G) -> bool {
        false
    }
    /// What the computer would do in the player's place.
    fn autopilot(&mut self, game: &G) -> G::Input;
}
