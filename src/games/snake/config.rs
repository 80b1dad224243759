//! Snake's options, and the board and starting position that they give.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use super::rules::read_maze;
use super::{Board, Body, Cell, Edges, Level, Lineup, Rules, Twist, journey};
use crate::engine::{Design, Direction, LAST_DAY, Options};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Wrap,
    Classic,
    Maze,
    Portal,
    Feast,
    Arena,
    Mix,
    Journey,
    Daily,
    /// A level from the editor, which the link holds.
    Made,
}

impl Mode {
    pub fn has_level(self) -> bool {
        matches!(self, Self::Journey | Self::Daily | Self::Made)
    }

    fn preset(self) -> Rules {
        match self {
            Self::Wrap | Self::Mix | Self::Journey | Self::Daily | Self::Made => Rules::PLAIN,
            Self::Classic => Rules { edges: Edges::Wall, ..Rules::PLAIN },
            Self::Maze => Rules { maze: Some(0), ..Rules::PLAIN },
            Self::Portal => Rules { twists: Twist::Portal.into(), ..Rules::PLAIN },
            Self::Feast => Rules { foods: 5, ..Rules::PLAIN },
            Self::Arena => {
                Rules { edges: Edges::Wall, foods: 3, lineup: Some(Lineup::USUAL), ..Rules::PLAIN }
            }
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

/// A level from the editor, with the code that it came as.
#[derive(Debug, PartialEq, Eq)]
pub struct MadeLevel {
    design: Design,
    pub level: Rc<Level>,
}

/// Snake's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub mode: Mode,
    pub pace: Pace,
    pub size: Size,
    pub rules: Rules,
    /// The starting length in endgame practice.
    pub length: Option<usize>,
    /// The Journey's stage, counted from 0, and the daily's day. A link may leave either open.
    pub stage: Option<usize>,
    pub day: Option<u32>,
    pub made: Option<Rc<MadeLevel>>,
}

impl Config {
    pub fn new(mode: Mode) -> Self {
        let is_steady = mode == Mode::Classic || mode.has_level();
        let pace = if is_steady { Pace::Steady } else { Pace::Normal };
        let rules = mode.preset();
        Self {
            mode,
            pace,
            size: Size::Normal,
            rules,
            length: None,
            stage: None,
            day: None,
            made: None,
        }
    }

    /// These options if they are of that mode, and otherwise its usual ones. A player who needs the
    /// step pace needs it in every mode.
    #[must_use]
    pub fn in_mode(&self, mode: Mode) -> Self {
        let config = if mode == self.mode { self.clone() } else { Self::new(mode) };
        if self.pace == Pace::Step { Self { pace: Pace::Step, ..config } } else { config }
    }

    /// Whether its rules are chosen under Mix.
    pub fn is_mix(&self) -> bool {
        matches!(self.mode, Mode::Maze | Mode::Portal | Mode::Feast | Mode::Mix)
    }

    /// Mix with these rules, or the mode of Mix that has them, so that its records count.
    #[must_use]
    pub fn mixed(&self, rules: Rules) -> Self {
        let with_first_maze = Rules { maze: rules.maze.map(|_| 0), ..rules };
        let mut modes = [Mode::Maze, Mode::Portal, Mode::Feast].into_iter();
        let mode = modes.find(|mode| mode.preset() == with_first_maze).unwrap_or(Mode::Mix);
        Self { mode, rules, length: None, ..self.clone() }
    }

    /// Whether it can start with a long snake.
    pub fn has_practice(&self) -> bool {
        matches!(self.mode, Mode::Wrap | Mode::Classic | Mode::Portal | Mode::Feast)
    }

    /// Whether the board's size is a choice.
    pub fn has_sizes(&self) -> bool {
        self.rules.maze.is_none() && !self.mode.has_level()
    }

    pub fn board(&self) -> Board {
        let wraps = self.rules.edges == Edges::Wrap;
        if let Some(maze) = self.rules.maze {
            return Board::maze(maze, wraps);
        }
        let (width, height) = match (self.mode, self.size) {
            // With an odd side, every head starts on the same colour of a chessboard, so that any
            // two can meet on a cell.
            (Mode::Arena, Size::Small) => (17, 17),
            (Mode::Arena, Size::Normal) => (21, 21),
            (Mode::Arena, Size::Large) => (27, 27),
            (Mode::Classic, Size::Normal) => (22, 22),
            (_, Size::Small) => (10, 8),
            (_, Size::Normal) => (28, 16),
            (_, Size::Large) => (40, 24),
        };
        Board::open(width, height, wraps)
    }

    /// A lone snake as it starts, and the first food if its place is fixed.
    pub(super) fn start(&self, board: &Board) -> (Body, Option<Cell>) {
        if let Some(length) = self.length {
            let cells: Vec<_> = (0..length).rev().map(|index| board.serpentine(index)).collect();
            let onward = board.direction(cells[0], board.serpentine(length));
            return (Body::new(board, cells, onward.unwrap_or(Direction::Down)), None);
        }
        let body = |positions: [(usize, usize); 3], heading| {
            Body::new(board, positions.map(|(x, y)| board.cell(x, y)).into(), heading)
        };
        let rightwards = |x, y| (body([(x, y), (x - 1, y), (x - 2, y)], Direction::Right), None);
        match (self.mode, self.size) {
            _ if self.rules.maze.is_some() => rightwards(8, 6),
            // On an even row, where the autopilot's streets run rightwards.
            (_, Size::Small | Size::Large) => rightwards(board.width / 2, board.height / 4 * 2),
            (Mode::Classic, Size::Normal) => {
                (body([(11, 11), (11, 10), (11, 9)], Direction::Down), Some(board.cell(4, 16)))
            }
            (_, Size::Normal) => rightwards(8, 6),
        }
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let mut config = Self::new(link.choice("mode").unwrap_or(Mode::Wrap));
        config.pace = link.choice("pace").unwrap_or(config.pace);
        match config.mode {
            Mode::Maze => config.rules.maze = read_maze(link).or(config.rules.maze),
            Mode::Arena => config.rules.lineup = Some(Lineup::read(link)),
            Mode::Mix => config.rules = Rules::read(link),
            Mode::Journey => {
                let number = link.number("stage", 1..=journey::STAGES as u64);
                config.stage = number.map(|number| number as usize - 1);
            }
            Mode::Daily => {
                config.day = link.number("day", 0..=LAST_DAY.into()).map(|day| day as u32)
            }
            Mode::Made => match Design::read(link, Level::from_design) {
                Some((design, level)) => {
                    config.made = Some(Rc::new(MadeLevel { design, level: Rc::new(level) }))
                }
                None => config = config.in_mode(Mode::Wrap),
            },
            Mode::Wrap | Mode::Classic | Mode::Portal | Mode::Feast => {}
        }
        if config.has_sizes() {
            config.size = link.choice("size").unwrap_or(Size::Normal);
        }
        if config.has_practice() {
            let longest = config.board().area() as u64 - 1;
            config.length = link.number("length", 3..=longest).map(|length| length as usize);
        }
        config
    }

    fn query(&self) -> Query {
        let mut query = Query::default()
            .with("mode", self.mode.name())
            .with_number("stage", self.stage.map(|stage| stage + 1))
            .with_number("day", self.day.map(|day| day as usize))
            .with("pace", self.pace.name());
        if let Some(lineup) = self.rules.lineup {
            query = lineup.write(query);
        } else if matches!(self.mode, Mode::Maze | Mode::Mix) {
            query = self.rules.write(query);
        }
        if self.has_sizes() && self.size != Size::Normal {
            query = query.with("size", self.size.name());
        }
        let design = self.made.as_ref().map(|made| &made.design);
        Design::write(design, query.with_number("length", self.length))
    }

    fn remembered(&self) -> Query {
        Self { length: None, stage: None, ..self.clone() }.query()
    }

    fn sets_records(&self) -> bool {
        self.length.is_none() && self.rules.lineup.is_none_or(|lineup| lineup.players == 1)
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
