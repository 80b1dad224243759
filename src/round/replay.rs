//! A recorded round of any game, and its code. docs/formats.md describes the format.

use super::squeeze::{squeeze, unsqueeze};
use super::tape::MOST_STEPS;
use super::{Envelope, FormatError, Tape};
use crate::engine::Seed;
use crate::route::{GameId, Named, Query};

/// Characters in a whole link. Longer ones get cut on their way.
pub const LONGEST_LINK: usize = 8000;
pub const LONGEST_CODE: usize = 8_000_000;
const LARGEST_ATTACHMENT: usize = 3_000_000;
const MOST_BYTES_PER_FRAME: usize = 6;
const ENVELOPE: Envelope = Envelope { tag: "r", version: 1, limit: LONGEST_CODE };

/// Game, rules version, options, seed, steps and the deflated body.
type Packed = (String, u32, String, Seed, usize, Vec<u8>);
/// The attachment, then the frames' first halves and their second halves. Apart, they compress better.
type Body = (Vec<u8>, [Vec<i16>; 2]);

#[derive(Clone, Debug)]
pub struct Replay {
    pub game: GameId,
    pub rules: u32,
    pub options: Query,
    pub seed: Seed,
    pub attachment: Vec<u8>,
    pub tape: Tape,
}

impl Replay {
    pub fn encode(&self) -> String {
        let body: Body = (
            self.attachment.clone(),
            [0, 1].map(|half| self.tape.frames().map(|frame| frame[half]).collect()),
        );
        let packed: Packed = (
            self.game.name().into(),
            self.rules,
            self.options.to_string(),
            self.seed,
            self.tape.len(),
            squeeze(&body),
        );
        ENVELOPE.seal(&packed)
    }

    pub fn decode(code: &str) -> Result<Self, FormatError> {
        let (game, rules, options, seed, steps, body): Packed = ENVELOPE.open(code)?;
        let game = GameId::named(&game).ok_or(FormatError::Newer)?;
        if steps > MOST_STEPS {
            return Err(FormatError::TooLarge);
        }
        let (attachment, [first, second]): Body =
            unsqueeze(&body, LARGEST_ATTACHMENT + steps * MOST_BYTES_PER_FRAME)?;
        if first.len() != steps || second.len() != steps {
            return Err(FormatError::Altered);
        }
        let tape = first.into_iter().zip(second).map(Into::into).collect();
        Ok(Self { game, rules, options: Query::parse(&options), seed, attachment, tape })
    }

    /// Checks that a code is whole, without unpacking it.
    pub fn check(code: &str) -> Result<(), FormatError> {
        ENVELOPE.unwrap(code).map(drop)
    }

    /// The link's query for the same options and seed.
    pub fn link(&self) -> Query {
        self.options.clone().with("seed", &self.seed.to_string())
    }
}
