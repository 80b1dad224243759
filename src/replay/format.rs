//! A recorded round of any game, and its code. docs/formats.md describes the format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Challenge, InputLog, MOST_STEPS};
use crate::codec::{Envelope, FormatError, compress, decompress};
use crate::engine::{Game, Options, PackedStanding, Seed};
use crate::route::{GameId, Named, Query, Reader};

/// Characters in a whole link. Longer ones get cut on their way.
pub const LONGEST_LINK: usize = 8000;
pub const LONGEST_CODE: usize = 8_000_000;
const LARGEST_ATTACHMENT: usize = 3_000_000;
const MOST_BYTES_PER_STEP: usize = 6;
const ENVELOPE: Envelope = Envelope { tag: "r", version: 1, limit: LONGEST_CODE };
/// It holds a [`Challenge`], and then a [`Code`].
const CHALLENGE: Envelope = Envelope { tag: "ch", ..ENVELOPE };

/// What a code holds. The order of the fields is the format.
#[derive(Serialize, Deserialize)]
struct Code {
    game: String,
    rules: u32,
    options: String,
    seed: Seed,
    steps: usize,
    /// A compressed [`Body`].
    body: Vec<u8>,
}

/// The two halves of each step's input are listed apart, because they compress better that way.
#[derive(Serialize, Deserialize)]
struct Body {
    attachment: Vec<u8>,
    first_halves: Vec<i16>,
    second_halves: Vec<i16>,
}

/// Everything that decides a round: its options, its seed and one input for each step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub game: GameId,
    pub rules: u32,
    pub options: Query,
    pub seed: Seed,
    /// What the game needs besides its options, such as the levels of an opened set.
    pub attachment: Vec<u8>,
    pub inputs: InputLog,
    /// If it was sent as one. It decides nothing in the round.
    pub challenge: Option<Rc<Challenge>>,
}

impl Replay {
    pub fn encode(&self) -> String {
        let (first_halves, second_halves) =
            self.inputs.iter().map(|[first, second]| (first, second)).unzip();
        let body = Body { attachment: self.attachment.clone(), first_halves, second_halves };
        let code = Code {
            game: self.game.name().into(),
            rules: self.rules,
            options: self.options.to_string(),
            seed: self.seed,
            steps: self.inputs.len(),
            body: compress(&body),
        };
        match &self.challenge {
            Some(challenge) => CHALLENGE.encode(&(challenge, code)),
            None => ENVELOPE.encode(&code),
        }
    }

    /// Reads the code of a replay or of a challenge.
    pub fn decode(code: &str) -> Result<Self, FormatError> {
        let (challenge, Code { game, rules, options, seed, steps, body }) =
            match ENVELOPE.decode(code) {
                Err(FormatError::Foreign) => {
                    CHALLENGE.decode(code).map(|(challenge, code)| (Some(challenge), code))?
                }
                code => (None, code?),
            };
        let game = GameId::named(&game).ok_or(FormatError::Newer)?;
        if steps > MOST_STEPS {
            return Err(FormatError::TooLarge);
        }
        let Body { attachment, first_halves, second_halves } =
            decompress(&body, LARGEST_ATTACHMENT + steps * MOST_BYTES_PER_STEP)?;
        if first_halves.len() != steps || second_halves.len() != steps {
            return Err(FormatError::Altered);
        }
        let inputs = first_halves.into_iter().zip(second_halves).map(Into::into).collect();
        Ok(Self {
            game,
            rules,
            options: Query::parse(&options),
            seed,
            attachment,
            inputs,
            challenge,
        })
    }

    #[must_use]
    pub fn with_challenge(&self, challenge: Option<Challenge>) -> Self {
        Self { challenge: challenge.map(Rc::new), ..self.clone() }
    }

    /// The result that an unproved challenge claims.
    pub fn claim(&self) -> Option<PackedStanding> {
        self.challenge.as_ref()?.claim
    }

    /// Checks that a code is whole, without unpacking it.
    pub fn check(code: &str) -> Result<(), FormatError> {
        ENVELOPE.decode_bytes(code).map(drop)
    }

    /// A code without the line breaks in it and the text after it.
    pub fn tidy(code: &str) -> Result<String, FormatError> {
        let envelope = if code.starts_with(CHALLENGE.tag) { CHALLENGE } else { ENVELOPE };
        Ok(envelope.encode_bytes(&envelope.decode_bytes(code)?))
    }

    /// `text` from the start of the first replay's code in it, or else of the first challenge's.
    pub fn find_code(text: &str) -> Option<&str> {
        ENVELOPE.find(text).or_else(|| CHALLENGE.find(text))
    }

    /// The options, without the attachment.
    pub fn read_config<G: Game>(&self) -> Result<G::Config, FormatError> {
        if self.game != G::ID {
            return Err(FormatError::Altered);
        }
        let mut options = Reader::new(&self.options);
        let config = G::Config::read(&mut options);
        // The checksum held, so options that this release does not know come from a later one.
        if self.rules > config.mode_info().latest_rules || options.finish().is_some() {
            return Err(FormatError::Newer);
        }
        Ok(config)
    }

    /// The link's query for the same options and seed.
    pub fn link(&self) -> Query {
        self.options.clone().with("seed", &self.seed.to_string())
    }
}
