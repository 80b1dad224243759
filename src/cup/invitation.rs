//! What a cup is, and the code that invites to it.

use crate::codec::{Envelope, FormatError, checksum, compress, decompress};
use crate::engine::{Game, LONGEST_NAME, Measure, Name, Options, PackedStanding, Standing};
use crate::games::AnyConfig;
use crate::games::snake::{Config, LevelSource, Mode, Pace, SnakeGame};
use crate::replay::LONGEST_LINK;
use crate::round::RoundSummary;
use crate::route::{GameId, Query, Route, Sent};

pub const BOARD_COUNTS: [usize; 3] = [1, 3, 5];
/// Its limit leaves room for what mail adds to a link.
const ENVELOPE: Envelope = Envelope { tag: "cup", version: 1, limit: 2 * LONGEST_LINK };
/// Keeps a link under [`LONGEST_LINK`].
const MOST_BYTES: usize = 5500;
const MOST_INFLATED_BYTES: usize = 20_000;

pub type CupName = Name<LONGEST_NAME>;

/// The name, and each board's options, rules and seed. This is the format.
type Contents = (CupName, Vec<(Query, u32, u32)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupBoard {
    /// At the steady pace.
    pub config: Config,
    pub rules: u32,
    /// A level ignores it. It still tells a round of the cup from any other round on that level.
    pub seed: u32,
}

impl CupBoard {
    pub fn new(mode: Mode, seed: u32) -> Self {
        let config = Config { mode, pace: Pace::Steady };
        Self { rules: config.mode_info().latest_rules, config, seed }
    }

    fn read((options, rules, seed): (Query, u32, u32)) -> Result<Self, FormatError> {
        let Some(AnyConfig::Snake(config)) = AnyConfig::read(GameId::Snake, &options) else {
            return Err(FormatError::Newer);
        };
        let suits_a_cup = match &config.mode {
            Mode::Free(free) => free.rules.goal.is_some(),
            Mode::Level(LevelSource::Journey(stage)) => stage.is_some(),
            Mode::Level(LevelSource::Generated(_) | LevelSource::Made(..)) => true,
            Mode::Level(LevelSource::Daily(_)) | Mode::Arena { .. } | Mode::Puzzle(_) => false,
        };
        if !suits_a_cup || config.pace != Pace::Steady || rules > config.mode_info().latest_rules {
            return Err(FormatError::Newer);
        }
        Ok(Self { config, rules, seed })
    }

    pub fn start(&self) -> SnakeGame {
        SnakeGame::new(&self.config, self.rules, self.seed.into())
    }

    pub fn standing(&self, result: PackedStanding) -> Standing {
        Standing::unpack(result, self.measure())
    }

    fn measure(&self) -> Measure {
        self.config.mode_info().measure
    }

    /// A player who needs the step pace keeps it, since a move counts for the same time at both.
    pub fn link(&self, usual_pace: Pace) -> Query {
        self.options_at(usual_pace).with("seed", &self.seed.to_string())
    }

    pub fn has_link(&self, link: &Query) -> bool {
        [Pace::Steady, Pace::Step].map(|pace| self.link(pace)).contains(link)
    }

    pub fn is_played_by(&self, round: &RoundSummary) -> bool {
        (round.game, round.seed, round.rules) == (GameId::Snake, self.seed.into(), self.rules)
            && [Pace::Steady, Pace::Step].map(|pace| self.options_at(pace)).contains(&round.options)
    }

    fn options_at(&self, usual_pace: Pace) -> Query {
        let pace = if usual_pace == Pace::Step { Pace::Step } else { Pace::Steady };
        Config { pace, ..self.config.clone() }.query()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    /// The checksum of its bytes. The boards' seeds make it differ from one cup to the next.
    pub id: u32,
    pub name: CupName,
    pub boards: Vec<CupBoard>,
    /// As they were received, since deflating again might give others.
    pub(super) bytes: Vec<u8>,
}

impl Cup {
    /// Fails if made levels are too large for a link.
    pub fn new(name: CupName, boards: &[CupBoard]) -> Result<Self, FormatError> {
        let boards = boards.iter().map(|board| (board.config.query(), board.rules, board.seed));
        let contents: Contents = (name, boards.collect());
        Self::from_bytes(compress(&contents))
    }

    pub(super) fn from_bytes(bytes: Vec<u8>) -> Result<Self, FormatError> {
        if bytes.len() > MOST_BYTES {
            return Err(FormatError::TooLarge);
        }
        let (name, boards): Contents = decompress(&bytes, MOST_INFLATED_BYTES)?;
        if !BOARD_COUNTS.contains(&boards.len()) {
            return Err(FormatError::Altered);
        }
        let boards = boards.into_iter().map(CupBoard::read).collect::<Result<_, _>>()?;
        Ok(Self { id: checksum(&bytes), name, boards, bytes })
    }

    pub fn decode(code: &str) -> Result<Self, FormatError> {
        Self::from_bytes(ENVELOPE.decode_bytes(code)?)
    }

    pub fn route(&self) -> Route {
        Route::Sent(Sent::Cup, ENVELOPE.encode_bytes(&self.bytes))
    }
}
