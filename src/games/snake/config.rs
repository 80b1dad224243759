//! A round's options: its mode and its pace.

use super::{FreePlay, LevelSource, Mode, ModeName, Pace, PuzzleSource};
use crate::engine::{Measure, ModeInfo, Options, Uncounted};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub mode: Mode,
    pub pace: Pace,
}

impl Config {
    pub fn new(mode: Mode) -> Self {
        Self { pace: mode.default_pace(), mode }
    }

    /// The mode of that name, with its default options.
    pub fn named(name: ModeName) -> Self {
        Self::new(Mode::read(name, &mut Reader::new(&Query::default())))
    }

    /// A stage of the Journey, counted from 0, at this pace.
    #[must_use]
    pub fn on_stage(&self, stage: usize) -> Self {
        Self { mode: Mode::Level(LevelSource::Journey(Some(stage))), pace: self.pace }
    }

    /// Counted from 0.
    pub fn stage(&self) -> Option<usize> {
        if let Mode::Level(LevelSource::Journey(stage)) = self.mode { stage } else { None }
    }

    /// One of the forty puzzles, counted from 0.
    pub fn of_puzzle(number: usize) -> Self {
        Self::new(Mode::Puzzle(PuzzleSource::BuiltIn(Some(number))))
    }

    /// Counted from 0.
    pub fn puzzle_number(&self) -> Option<usize> {
        if let Mode::Puzzle(PuzzleSource::BuiltIn(number)) = self.mode { number } else { None }
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let name = link.choice("mode").unwrap_or(ModeName::Wrap);
        let mode = Mode::read(name, link);
        Self { pace: link.choice("pace").unwrap_or(mode.default_pace()), mode }
    }

    /// The order of the options is part of every record's key.
    fn query(&self) -> Query {
        let query = Query::default().with("mode", self.mode.name().name());
        let paced = |query: Query| query.with("pace", self.pace.name());
        match &self.mode {
            Mode::Free(free) => free.write(paced(query)),
            Mode::Arena { lineup, size } => size.write(lineup.write(paced(query))),
            Mode::Level(LevelSource::Journey(stage)) => {
                paced(query.with_number("stage", stage.map(|stage| stage + 1)))
            }
            Mode::Level(LevelSource::Daily(day)) => {
                paced(query.with_number("day", day.map(|day| day as usize)))
            }
            &Mode::Level(LevelSource::Generated(number)) => {
                paced(query.with_number("board", Some(number as usize)))
            }
            Mode::Level(LevelSource::Made(design, _)) => design.write(paced(query)),
            // The player's usual pace is read from the options last chosen, which leave the puzzle open.
            // So those keep the step pace. A numbered puzzle has none, and so has one record for all.
            Mode::Puzzle(PuzzleSource::BuiltIn(None)) if self.pace == Pace::Step => paced(query),
            Mode::Puzzle(PuzzleSource::BuiltIn(number)) => {
                query.with_number("puzzle", number.map(|number| number + 1))
            }
            Mode::Puzzle(PuzzleSource::Made(design, _)) => design.write(query),
        }
    }

    fn for_newcomer() -> Self {
        Self::named(ModeName::Wrap)
    }

    fn remembered(&self) -> Option<Self> {
        let mode = match self.mode {
            Mode::Free(free) => Mode::Free(FreePlay { length: None, ..free }),
            Mode::Arena { .. } => self.mode.clone(),
            Mode::Level(LevelSource::Journey(_)) => Mode::Level(LevelSource::Journey(None)),
            Mode::Level(LevelSource::Daily(_)) => Mode::Level(LevelSource::Daily(None)),
            Mode::Puzzle(PuzzleSource::BuiltIn(_)) => Mode::Puzzle(PuzzleSource::BuiltIn(None)),
            Mode::Level(LevelSource::Generated(_) | LevelSource::Made(..))
            | Mode::Puzzle(PuzzleSource::Made(..)) => return None,
        };
        Some(Self { mode, pace: self.pace })
    }

    /// A player who needs the step pace needs it in every mode, and one who leaves it does so in all.
    fn following(self, before: &Self) -> Self {
        let pace = match (before.pace, self.pace) {
            (Pace::Step, _) => Pace::Step,
            (_, Pace::Step) => self.mode.default_pace(),
            (_, own) => own,
        };
        Self { pace, ..self }
    }

    fn mode_info(&self) -> ModeInfo {
        let info = |measure| ModeInfo {
            can_rewind: true,
            ..ModeInfo::new(self.mode.name().name(), measure)
        };
        match self.mode {
            Mode::Free(free @ FreePlay { rules, length, .. }) => ModeInfo {
                card: if free.is_mix() { ModeName::Mix } else { self.mode.name() }.name(),
                uncounted: length.map(|_| Uncounted::Practice),
                has_ghost: true,
                ..info(if rules.goal.is_some() { Measure::Time } else { Measure::Points })
            },
            Mode::Arena { lineup, .. } => {
                let uncounted = (lineup.players > 1).then_some(Uncounted::SeveralPlayers);
                ModeInfo { uncounted, can_rewind: lineup.players == 1, ..info(Measure::Margin) }
            }
            Mode::Level(ref source) => ModeInfo {
                has_ghost: true,
                is_for_one_occasion: !matches!(source, LevelSource::Journey(_)),
                // Rules 2 change nothing on any other level, whose records so stay current.
                latest_rules: match source {
                    LevelSource::Made(_, level) if level.lacks_room_for_food() => 2,
                    _ => 1,
                },
                ..info(Measure::Moves)
            },
            // A ghost would give the solution away.
            Mode::Puzzle(ref source) => ModeInfo {
                is_for_one_occasion: matches!(source, PuzzleSource::Made(..)),
                is_puzzle: true,
                ..ModeInfo::new(self.mode.name().name(), Measure::Moves)
            },
        }
    }
}
