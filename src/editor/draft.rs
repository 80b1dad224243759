//! What is being made: a Snake level, or a set of Breakout levels.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::sheet::clean_name;
use super::{Brush, Problem, Sheet, breakout, snake};
use crate::games;
use crate::games::breakout::Campaign;
use crate::route::{EditorGame, Query};

pub const MOST_SHEETS: usize = games::breakout::MOST_MADE_LEVELS;

/// The order of the fields is a saved format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub game: EditorGame,
    pub name: String,
    /// Never empty. Shared with the undo history.
    pub sheets: Vec<Rc<Sheet>>,
}

impl Draft {
    pub fn new(game: EditorGame) -> Self {
        let sheet = match game {
            EditorGame::Snake => snake::empty_sheet(),
            EditorGame::Breakout => breakout::empty_sheet(),
        };
        Self { game, name: String::new(), sheets: vec![Rc::new(sheet)] }
    }

    /// A copy of the level or the maze that these options play.
    pub fn of_snake(config: &games::snake::Config) -> Self {
        let name = match &config.mode {
            games::snake::Mode::Level(source) => clean_name(&source.level().name),
            _ => String::new(),
        };
        Self { game: EditorGame::Snake, name, sheets: vec![Rc::new(snake::sheet_of(config))] }
    }

    /// A copy of a made set, or else of the chosen level.
    pub fn of_breakout(config: &Campaign) -> Self {
        let (name, levels) = match config.is_made() {
            true => (&config.set.name, &config.set.levels[..]),
            false => {
                let level = &config.set.levels[config.first_level];
                (&level.name, std::slice::from_ref(level))
            }
        };
        let sheets = levels.iter().map(|level| Rc::new(breakout::sheet_of(level))).collect();
        Self { game: EditorGame::Breakout, name: clean_name(name), sheets }
    }

    /// The palette. The first is in hand when the editor opens.
    pub fn brushes(game: EditorGame) -> Vec<Brush> {
        match game {
            EditorGame::Snake => snake::brushes(),
            EditorGame::Breakout => breakout::brushes(),
        }
    }

    pub fn problems(&self, sheet: usize) -> Vec<Problem> {
        match self.game {
            EditorGame::Snake => snake::problems(&self.sheets[sheet]),
            EditorGame::Breakout => breakout::problems(&self.sheets[sheet]),
        }
    }

    /// The options of the link that plays it. `None` if there is nothing to play.
    pub fn link(&self) -> Option<Query> {
        match self.game {
            EditorGame::Snake => Some(snake::link(&self.name, &self.sheets[0])),
            EditorGame::Breakout => breakout::link(&self.name, &self.sheets),
        }
    }

    /// As [`Self::link`], for one sheet alone.
    pub fn link_to_sheet(&self, sheet: usize) -> Option<Query> {
        Self { sheets: vec![self.sheets[sheet].clone()], ..self.clone() }.link()
    }

    /// A Breakout set as a file of LBreakout2's.
    pub fn export(&self) -> String {
        games::breakout::levels::write(&breakout::levels(&self.sheets))
    }

    /// Whether the editor could have made it.
    pub fn is_well_formed(&self) -> bool {
        let (most_sheets, fits): (_, fn(&Sheet) -> bool) = match self.game {
            EditorGame::Snake => (1, snake::is_well_formed),
            EditorGame::Breakout => (MOST_SHEETS, breakout::is_well_formed),
        };
        let is_clean = |name: &String| *name == clean_name(name);
        let is_sound =
            |sheet: &Rc<Sheet>| is_clean(&sheet.name) && is_clean(&sheet.author) && fits(sheet);
        is_clean(&self.name)
            && (1..=most_sheets).contains(&self.sheets.len())
            && self.sheets.iter().all(is_sound)
    }
}
