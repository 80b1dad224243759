//! One player's best rounds in a cup, and the code that sends them. The order of the fields in this
//! file is a shared and a saved format.

use serde::{Deserialize, Serialize};

use super::Cup;
use crate::codec::{Envelope, FormatError, deflate, inflate};
use crate::engine::{Input, PackedStanding, PlayerName};
use crate::games::snake::Turns;
use crate::replay::InputLog;
use crate::route::{Route, Sent};

/// In one round. That is over half an hour.
pub const MOST_MOVES: usize = 10_000;
pub(super) const ENVELOPE: Envelope = Envelope { tag: "entry", version: 1, limit: 30_000 };
/// In bytes. A cup with large made levels would make every result too long for chat.
const LARGEST_CARRIED_CUP: usize = 400;

/// A round on one of the boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardRound {
    /// In a link this is a claim. A table holds it only once the turns have borne it out.
    pub result: PackedStanding,
    /// The sender's word that it was played at the step pace, with time to think. No replay shows that.
    pub is_stepped: bool,
    /// Raw deflate of one byte for each move: the first half of its packed input.
    turns: Vec<u8>,
}

impl BoardRound {
    /// `None` for a round of more than [`MOST_MOVES`].
    pub fn new(result: PackedStanding, inputs: &InputLog) -> Option<Self> {
        let turns = || deflate(&Vec::from_iter(inputs.iter().map(|[turn, _]| turn as u8)));
        (inputs.len() <= MOST_MOVES).then(|| Self { result, is_stepped: false, turns: turns() })
    }

    pub fn turns(&self) -> Result<Vec<Turns>, FormatError> {
        let bytes = inflate(&self.turns, MOST_MOVES)?;
        Ok(bytes.into_iter().map(|turn| Turns::unpack([turn.into(), 0])).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Random, and another in each cup. It keeps two players of one name apart.
    pub id: u32,
    pub name: PlayerName,
    /// One for each board.
    pub runs: Vec<Option<BoardRound>>,
}

impl Entry {
    pub fn result(&self, board: usize) -> Option<PackedStanding> {
        Some(self.runs.get(board)?.as_ref()?.result)
    }
}

/// What a player sends back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultLink {
    pub cup_id: u32,
    /// So that it opens for someone who has not opened the invitation.
    cup: Option<Vec<u8>>,
    pub entry: Entry,
}

impl ResultLink {
    pub fn new(cup: &Cup, entry: Entry) -> Self {
        let carried = (cup.bytes.len() <= LARGEST_CARRIED_CUP).then(|| cup.bytes.clone());
        Self { cup_id: cup.id, cup: carried, entry }
    }

    pub fn decode(code: &str) -> Result<Self, FormatError> {
        ENVELOPE.decode(code)
    }

    pub fn route(&self) -> Route {
        Route::Sent(Sent::Result, ENVELOPE.encode(self))
    }

    pub fn carried_cup(&self) -> Result<Option<Cup>, FormatError> {
        self.cup.clone().map(Cup::from_bytes).transpose()
    }
}
