//! Snake's modes, and how a link names one.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use super::level::from_design;
use super::puzzle::Puzzle;
use super::puzzle::built_in::PUZZLES;
use super::{FreePlay, Level, Lineup, Pace, Preset, Size, journey};
use crate::engine::{Day, Design, DesignVersion, LAST_DAY};
use crate::route::Reader;

pub const GENERATED_BOARDS: u32 = 999_999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One snake, on an open board or in a maze.
    Free(FreePlay),
    Arena {
        lineup: Lineup,
        size: Size,
    },
    /// The level gives the board, the start and the rules.
    Level(LevelSource),
    /// It has no pace. Its config still keeps the step pace for a player who needs that elsewhere.
    Puzzle(PuzzleSource),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// Counted from 0. A link may leave it open, for the title to fill in.
    BuiltIn(Option<usize>),
    /// From the editor, with the code that it came as.
    Made(Design, Rc<Puzzle>),
}

/// A link may leave the stage or the day open, for the title to fill in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelSource {
    /// The stage is counted from 0.
    Journey(Option<usize>),
    Daily(Option<Day>),
    /// Made as a day's level is, from a number that stands for no day.
    Generated(u32),
    /// From the editor, with the code that it came as.
    Made(Design, Rc<Level>),
}

/// The values of `mode` in a link, in the order of the title's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ModeName {
    Wrap,
    Classic,
    Journey,
    Puzzle,
    Arena,
    Mix,
    Maze,
    Portal,
    Feast,
    Daily,
    Generated,
    Made,
}

impl Mode {
    pub fn name(&self) -> ModeName {
        match self {
            Self::Free(free) => match free.preset {
                Preset::Wrap => ModeName::Wrap,
                Preset::Classic => ModeName::Classic,
                Preset::Maze => ModeName::Maze,
                Preset::Portal => ModeName::Portal,
                Preset::Feast => ModeName::Feast,
                Preset::Mix => ModeName::Mix,
            },
            Self::Arena { .. } => ModeName::Arena,
            Self::Level(LevelSource::Journey(_)) => ModeName::Journey,
            Self::Level(LevelSource::Daily(_)) => ModeName::Daily,
            Self::Level(LevelSource::Generated(_)) => ModeName::Generated,
            Self::Puzzle(PuzzleSource::BuiltIn(_)) => ModeName::Puzzle,
            Self::Level(LevelSource::Made(..)) | Self::Puzzle(PuzzleSource::Made(..)) => {
                ModeName::Made
            }
        }
    }

    pub fn default_pace(&self) -> Pace {
        match self {
            Self::Free(FreePlay { preset: Preset::Classic, .. }) | Self::Level(_) => Pace::Steady,
            Self::Free(_) | Self::Arena { .. } | Self::Puzzle(_) => Pace::Normal,
        }
    }

    pub(super) fn read(name: ModeName, link: &mut Reader) -> Self {
        let free = |preset, link: &mut Reader| Self::Free(FreePlay::read(preset, link));
        match name {
            ModeName::Wrap => free(Preset::Wrap, link),
            ModeName::Classic => free(Preset::Classic, link),
            ModeName::Maze => free(Preset::Maze, link),
            ModeName::Portal => free(Preset::Portal, link),
            ModeName::Feast => free(Preset::Feast, link),
            ModeName::Mix => free(Preset::Mix, link),
            ModeName::Arena => Self::Arena { lineup: Lineup::read(link), size: Size::read(link) },
            ModeName::Journey => {
                Self::Level(LevelSource::Journey(link.index("stage", journey::STAGES)))
            }
            ModeName::Daily => {
                let day = link.number("day", 0..=LAST_DAY.into());
                Self::Level(LevelSource::Daily(day.map(|day| day as Day)))
            }
            ModeName::Generated => {
                let number = link.number("board", 1..=GENERATED_BOARDS.into());
                Self::Level(LevelSource::Generated(number.unwrap_or(1) as u32))
            }
            ModeName::Puzzle => Self::Puzzle(PuzzleSource::BuiltIn(link.index("puzzle", PUZZLES))),
            ModeName::Made => Self::read_made(link).unwrap_or_else(|| free(Preset::Wrap, link)),
        }
    }

    fn read_made(link: &mut Reader) -> Option<Self> {
        Some(if Design::version_in(link) == DesignVersion::Puzzle {
            let parse = |content: &[u8]| from_design(content, Puzzle::parse);
            let (design, puzzle) = Design::read(link, DesignVersion::Puzzle, parse)?;
            Self::Puzzle(PuzzleSource::Made(design, Rc::new(puzzle)))
        } else {
            let parse = |content: &[u8]| from_design(content, Level::parse);
            let (design, level) = Design::read(link, DesignVersion::Level, parse)?;
            Self::Level(LevelSource::Made(design, Rc::new(level)))
        })
    }
}
