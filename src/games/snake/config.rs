//! Snake's options, and the board and starting position that they give.

use strum::{IntoStaticStr, VariantArray};

use super::{Board, Cell};
use crate::engine::{Direction, Options};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Wrap,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Normal,
    Relaxed,
    Steady,
    Fast,
    /// One move per key press.
    Step,
}

impl Pace {
    pub fn period(self, score: u32) -> u32 {
        let quickening = |from: u32, floor| from.saturating_sub(score / 5 * 50).max(floor);
        match self {
            Self::Normal => quickening(250, 100),
            Self::Relaxed => quickening(450, 200),
            Self::Steady | Self::Step => 200,
            Self::Fast => 70,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub mode: Mode,
    pub pace: Pace,
    /// The starting length in endgame practice.
    pub length: Option<usize>,
}

pub(super) struct Start {
    /// Head first.
    pub body: Vec<Cell>,
    pub heading: Direction,
    pub food: Option<Cell>,
}

impl Config {
    pub fn new(mode: Mode) -> Self {
        let pace = if mode == Mode::Classic { Pace::Steady } else { Pace::Normal };
        Self { mode, pace, length: None }
    }

    pub fn board(&self) -> Board {
        match self.mode {
            Mode::Wrap => Board::open(28, 16, true),
            Mode::Classic => Board::open(22, 22, false),
        }
    }

    pub(super) fn start(&self, board: &Board) -> Start {
        let cells =
            |positions: [(usize, usize); 3]| positions.map(|(x, y)| board.cell(x, y)).into();
        if let Some(length) = self.length {
            let body: Vec<_> = (0..length).rev().map(|index| board.serpentine(index)).collect();
            let onward = board.direction(body[0], board.serpentine(length));
            return Start { body, heading: onward.unwrap_or(Direction::Down), food: None };
        }
        match self.mode {
            Mode::Classic => Start {
                body: cells([(11, 11), (11, 10), (11, 9)]),
                heading: Direction::Down,
                food: Some(board.cell(4, 16)),
            },
            Mode::Wrap => Start {
                body: cells([(8, 6), (7, 6), (6, 6)]),
                heading: Direction::Right,
                food: None,
            },
        }
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let mut config = Self::new(link.choice("mode").unwrap_or(Mode::Wrap));
        config.pace = link.choice("pace").unwrap_or(config.pace);
        let longest = config.board().area() as u64 - 1;
        config.length = link.number("length", 3..=longest).map(|length| length as usize);
        config
    }

    fn query(&self) -> Query {
        let mut query =
            Query::default().with("mode", self.mode.name()).with("pace", self.pace.name());
        if let Some(length) = self.length {
            query = query.with("length", &length.to_string());
        }
        query
    }

    fn lasting(&self) -> Query {
        Self { length: None, ..*self }.query()
    }

    fn sets_records(&self) -> bool {
        self.length.is_none()
    }
}
