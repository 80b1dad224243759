//! Snake's options, and the board and starting position that they give.

use strum::{IntoStaticStr, VariantArray};

use super::{Board, Cell, MAZES};
use crate::engine::{Direction, Options};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Wrap,
    Classic,
    Maze,
    Portal,
    Feast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Size {
    Small,
    Normal,
    Large,
}

/// How long a move takes, from the slowest start to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    /// One move per key press.
    Step,
    Relaxed,
    Normal,
    Steady,
    Fast,
}

impl Pace {
    pub(super) fn period(self, score: u32) -> u32 {
        let quickening = |from: u32, floor| from.saturating_sub(score / 5 * 50).max(floor);
        match self {
            Self::Normal => quickening(250, 100),
            Self::Relaxed => quickening(450, 200),
            Self::Steady | Self::Step => 200,
            Self::Fast => 70,
        }
    }
}

/// Snake's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub mode: Mode,
    pub pace: Pace,
    pub size: Size,
    /// Counted from 0.
    pub maze: usize,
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
        Self { mode, pace, size: Size::Normal, maze: 0, length: None }
    }

    pub fn board(&self) -> Board {
        let (width, height) = match (self.mode, self.size) {
            (Mode::Maze, _) => return Board::maze(self.maze),
            (_, Size::Small) => (10, 8),
            (_, Size::Large) => (40, 24),
            (Mode::Classic, Size::Normal) => (22, 22),
            (_, Size::Normal) => (28, 16),
        };
        Board::open(width, height, self.mode != Mode::Classic)
    }

    pub(super) fn foods_at_once(&self) -> usize {
        match self.mode {
            Mode::Portal => 2,
            Mode::Feast => 5,
            _ => 1,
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
        let rightwards = |x, y| Start {
            body: cells([(x, y), (x - 1, y), (x - 2, y)]),
            heading: Direction::Right,
            food: None,
        };
        match (self.mode, self.size) {
            // On an even row, where the autopilot's streets run rightwards.
            (_, Size::Small | Size::Large) => rightwards(board.width / 2, board.height / 4 * 2),
            (Mode::Classic, Size::Normal) => Start {
                body: cells([(11, 11), (11, 10), (11, 9)]),
                heading: Direction::Down,
                food: Some(board.cell(4, 16)),
            },
            (_, Size::Normal) => rightwards(8, 6),
        }
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let mut config = Self::new(link.choice("mode").unwrap_or(Mode::Wrap));
        config.pace = link.choice("pace").unwrap_or(config.pace);
        if config.mode == Mode::Maze {
            config.maze = link.number("maze", 1..=MAZES as u64).unwrap_or(1) as usize - 1;
            return config;
        }
        config.size = link.choice("size").unwrap_or(Size::Normal);
        let longest = config.board().area() as u64 - 1;
        config.length = link.number("length", 3..=longest).map(|length| length as usize);
        config
    }

    fn query(&self) -> Query {
        let mut query =
            Query::default().with("mode", self.mode.name()).with("pace", self.pace.name());
        if self.mode == Mode::Maze {
            query = query.with("maze", &(self.maze + 1).to_string());
        } else if self.size != Size::Normal {
            query = query.with("size", self.size.name());
        }
        if let Some(length) = self.length {
            query = query.with("length", &length.to_string());
        }
        query
    }

    fn remembered(&self) -> Query {
        Self { length: None, ..*self }.query()
    }

    fn sets_records(&self) -> bool {
        self.length.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paces_quicken_every_five_points_down_to_a_floor() {
        let periods = |pace: Pace| [0, 4, 5, 10, 15, 25, 400].map(|score| pace.period(score));
        assert_eq!(periods(Pace::Normal), [250, 250, 200, 150, 100, 100, 100]);
        assert_eq!(periods(Pace::Relaxed), [450, 450, 400, 350, 300, 200, 200]);
        assert_eq!((periods(Pace::Steady), periods(Pace::Fast)), ([200; 7], [70; 7]));
    }
}
