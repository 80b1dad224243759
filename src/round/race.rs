//! How a round compares with the one that it races.

use std::cmp::Ordering;

use strum::IntoStaticStr;

use crate::engine::Playable;
use crate::replay::Simulation;

/// The player's side of a race. The names are those of `[data-race]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RaceVerdict {
    Won,
    Lost,
    Tied,
}

/// What tells two equal scores apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    /// Only one of the two rounds was won.
    Win,
    Margin,
    Steps,
    Time,
}

/// A race as it stands. Rounds are ranked as records are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub to_beat: u32,
    /// Milliseconds that the rival's round lasted.
    pub rival_elapsed: u32,
    pub rival_steps: usize,
    /// Points ahead of the ghost at this moment, in a game that has one.
    pub lead: Option<i64>,
    pub verdict: RaceVerdict,
    pub tiebreak: Option<Tiebreak>,
}

impl Race {
    pub(super) fn between<G: Playable>(
        player: &Simulation<G>,
        rival: &Simulation<G>,
        ghost: Option<&Simulation<G>>,
    ) -> Self {
        let (own, other) = (player.result(), rival.result());
        let tiebreak = match (own.tiebreak, other.tiebreak) {
            _ if own.score != other.score || own == other => None,
            (Some(_), Some(_)) if player.game.margin().is_some() => Some(Tiebreak::Margin),
            (Some(_), Some(_)) if player.game.is_ranked_by_steps() => Some(Tiebreak::Steps),
            (Some(_), Some(_)) => Some(Tiebreak::Time),
            _ => Some(Tiebreak::Win),
        };
        Self {
            to_beat: other.score,
            rival_elapsed: rival.elapsed,
            rival_steps: rival.steps,
            lead: ghost.map(|ghost| i64::from(own.score) - i64::from(ghost.result().score)),
            verdict: match own.cmp(&other) {
                Ordering::Greater => RaceVerdict::Won,
                Ordering::Less => RaceVerdict::Lost,
                Ordering::Equal => RaceVerdict::Tied,
            },
            tiebreak,
        }
    }
}
