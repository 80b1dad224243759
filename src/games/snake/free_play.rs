//! The options of a lone snake with no level, and the board and the start that they give.

use strum::{IntoStaticStr, VariantArray};

use super::rules::read_maze;
use super::{Board, Body, Cell, Edges, Rules, Twist};
use crate::engine::Direction;
use crate::route::{Named, Query, Reader};

/// Rules that have a name, and so a link and records of their own. `Mix` has any others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Wrap,
    Classic,
    Maze,
    Portal,
    Feast,
    Mix,
}

impl Preset {
    /// The title lists these under Mix.
    pub const WITHIN_MIX: [Self; 3] = [Self::Maze, Self::Portal, Self::Feast];

    fn rules(self) -> Rules {
        match self {
            Self::Wrap | Self::Mix => Rules::PLAIN,
            Self::Classic => Rules { edges: Edges::Wall, ..Rules::PLAIN },
            Self::Maze => Rules { maze: Some(0), ..Rules::PLAIN },
            Self::Portal => Rules { twists: Twist::Portal.into(), ..Rules::PLAIN },
            Self::Feast => Rules { foods: 5, ..Rules::PLAIN },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Size {
    Small,
    Normal,
    Large,
}

impl Size {
    pub(super) fn read(link: &mut Reader) -> Self {
        link.choice("size").unwrap_or(Self::Normal)
    }

    pub(super) fn write(self, query: Query) -> Query {
        if self == Self::Normal { query } else { query.with("size", self.name()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreePlay {
    pub preset: Preset,
    pub rules: Rules,
    /// A maze ignores it.
    pub size: Size,
    /// The starting length in endgame practice.
    pub length: Option<usize>,
}

impl FreePlay {
    pub fn new(preset: Preset) -> Self {
        Self { preset, rules: preset.rules(), size: Size::Normal, length: None }
    }

    /// Whether its rules are chosen under Mix.
    pub fn is_mix(self) -> bool {
        self.preset == Preset::Mix || Preset::WITHIN_MIX.contains(&self.preset)
    }

    /// Mix with these rules, or the preset within Mix that has them, so that its records count.
    #[must_use]
    pub fn mixed(self, rules: Rules) -> Self {
        let with_first_maze = Rules { maze: rules.maze.map(|_| 0), ..rules };
        let preset =
            Preset::WITHIN_MIX.into_iter().find(|preset| preset.rules() == with_first_maze);
        Self { preset: preset.unwrap_or(Preset::Mix), rules, length: None, ..self }
    }

    /// Whether it can start with a long snake.
    pub fn has_practice(self) -> bool {
        !matches!(self.preset, Preset::Maze | Preset::Mix)
    }

    pub fn board(self) -> Board {
        let wraps = self.rules.edges == Edges::Wrap;
        if let Some(maze) = self.rules.maze {
            return Board::maze(maze, wraps);
        }
        let (width, height) = match self.size {
            Size::Small => (10, 8),
            Size::Normal if self.preset == Preset::Classic => (22, 22),
            Size::Normal => (28, 16),
            Size::Large => (40, 24),
        };
        Board::open(width, height, wraps)
    }

    /// The snake as it starts, and the first food if its place is fixed.
    pub(super) fn start(self, board: &Board) -> (Body, Option<Cell>) {
        if let Some(length) = self.length {
            let cells: Vec<_> = (0..length).rev().map(|index| board.serpentine(index)).collect();
            let onward = board.direction(cells[0], board.serpentine(length));
            return (Body::new(board, cells, onward.unwrap_or(Direction::Down)), None);
        }
        let body = |positions: [(usize, usize); 3], heading| {
            Body::new(board, positions.map(|(x, y)| board.cell(x, y)).into(), heading)
        };
        let rightwards = |x, y| (body([(x, y), (x - 1, y), (x - 2, y)], Direction::Right), None);
        match self.size {
            _ if self.rules.maze.is_some() => rightwards(8, 6),
            // On an even row, where the autopilot's streets run rightwards.
            Size::Small | Size::Large => rightwards(board.width / 2, board.height / 4 * 2),
            Size::Normal if self.preset == Preset::Classic => {
                (body([(11, 11), (11, 10), (11, 9)], Direction::Down), Some(board.cell(4, 16)))
            }
            Size::Normal => rightwards(8, 6),
        }
    }

    pub(super) fn read(preset: Preset, link: &mut Reader) -> Self {
        let mut free = Self::new(preset);
        match preset {
            Preset::Maze => free.rules.maze = read_maze(link).or(free.rules.maze),
            Preset::Mix => free.rules = Rules::read(link),
            Preset::Wrap | Preset::Classic | Preset::Portal | Preset::Feast => {}
        }
        if free.rules.maze.is_none() {
            free.size = Size::read(link);
        }
        if free.has_practice() {
            let longest = free.board().area() as u64 - 1;
            free.length = link.number("length", 3..=longest).map(|length| length as usize);
        }
        free
    }

    pub(super) fn write(self, mut query: Query) -> Query {
        if matches!(self.preset, Preset::Maze | Preset::Mix) {
            query = self.rules.write(query);
        }
        if self.rules.maze.is_none() {
            query = self.size.write(query);
        }
        query.with_number("length", self.length)
    }
}
