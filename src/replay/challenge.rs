//! What makes a replay a challenge: who sends it, and which challenge it answers.
//!
//! The running score travels in the link, so neither player's device has to keep it. The order of the
//! fields in this file is a shared format.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::engine::{PackedStanding, PlayerName};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Random, and the same for all that one browser sends.
    pub id: Option<u32>,
    pub name: PlayerName,
}

impl Player {
    /// A name is enough, since a chat app may open a link in a browser of its own.
    pub fn is(&self, other: &Self) -> bool {
        self.has_id_of(other) || !self.name.is_empty() && self.name == other.name
    }

    fn has_id_of(&self, other: &Self) -> bool {
        self.id.is_some() && self.id == other.id
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub sender: Player,
    /// The sender's word for the result, in a link that has no room for the inputs that prove it.
    pub claim: Option<PackedStanding>,
    pub answers: Option<Answered>,
}

/// The challenge that the sender raced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answered {
    pub player: Player,
    pub result: PackedStanding,
    /// The races that the sender has won, and those that `player` has. That race is among them.
    pub wins: [u32; 2],
}

impl Challenge {
    pub fn sent_by(sender: Player) -> Self {
        Self { sender, ..Self::default() }
    }

    /// The challenge that goes back once `racer` has got `own` against this one's `result`. In a group,
    /// anyone but the player that it answers starts at nil all.
    #[must_use]
    pub fn reply(&self, racer: Player, own: PackedStanding, result: PackedStanding) -> Self {
        let [lost, won] = match &self.answers {
            Some(earlier) if self.is_for(&racer) => earlier.wins,
            _ => [0, 0],
        };
        let wins = match own.cmp(&result) {
            Ordering::Greater => [won.saturating_add(1), lost],
            Ordering::Less => [won, lost.saturating_add(1)],
            Ordering::Equal => [won, lost],
        };
        let answers = Some(Answered { player: self.sender.clone(), result, wins });
        Self { sender: racer, claim: None, answers }
    }

    pub fn is_from(&self, player: &Player) -> bool {
        player.has_id_of(&self.sender)
    }

    /// Whether it answers a challenge of this player's.
    pub fn is_for(&self, player: &Player) -> bool {
        !self.is_from(player)
            && self.answers.as_ref().is_some_and(|earlier| player.is(&earlier.player))
    }
}
