//! A draft of either game, and the form in which it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::breakout::BreakoutSheet;
use super::sheet::clean_name;
use super::snake::SnakeSheet;
use super::{Draft, Sheet};
use crate::codec::FormatError;
use crate::route::{EditorGame, Query};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredDraft", try_from = "StoredDraft")]
pub enum AnyDraft {
    Snake(Rc<Draft<SnakeSheet>>),
    Breakout(Rc<Draft<BreakoutSheet>>),
}

impl AnyDraft {
    pub fn blank(game: EditorGame) -> Self {
        match game {
            EditorGame::Snake => Self::Snake(Rc::default()),
            EditorGame::Breakout => Self::Breakout(Rc::default()),
        }
    }

    pub fn game(&self) -> EditorGame {
        match self {
            Self::Snake(_) => EditorGame::Snake,
            Self::Breakout(_) => EditorGame::Breakout,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Snake(draft) => &draft.name,
            Self::Breakout(draft) => &draft.name,
        }
    }
}

/// The order of the fields, here and in [`StoredSheet`], is the saved format `draft1`, and the start
/// of `draft2`.
#[derive(Serialize, Deserialize)]
struct StoredDraft {
    game: EditorGame,
    name: String,
    sheets: Vec<StoredSheet>,
}

/// Snake leaves the names empty, and Breakout the options.
#[derive(Default, Serialize, Deserialize)]
struct StoredSheet {
    name: String,
    author: String,
    options: Query,
    width: usize,
    /// Each cell's symbol in its game's level text, and that of its bonus.
    symbols: Vec<(u8, u8)>,
}

impl From<AnyDraft> for StoredDraft {
    fn from(draft: AnyDraft) -> Self {
        let snake = |sheet: &Rc<SnakeSheet>| StoredSheet {
            options: sheet.options(),
            width: sheet.grid().width,
            symbols: sheet.grid().tiles.iter().map(|tile| (tile.symbol(), b'.')).collect(),
            ..StoredSheet::default()
        };
        let breakout = |sheet: &Rc<BreakoutSheet>| StoredSheet {
            name: sheet.name.clone(),
            author: sheet.author.clone(),
            width: sheet.grid().width,
            symbols: sheet.grid().tiles.iter().map(|tile| tile.symbols()).collect(),
            ..StoredSheet::default()
        };
        let sheets = match &draft {
            AnyDraft::Snake(draft) => draft.sheets.iter().map(snake).collect(),
            AnyDraft::Breakout(draft) => draft.sheets.iter().map(breakout).collect(),
        };
        Self { game: draft.game(), name: draft.name().into(), sheets }
    }
}

impl TryFrom<StoredDraft> for AnyDraft {
    type Error = FormatError;

    fn try_from(stored: StoredDraft) -> Result<Self, FormatError> {
        let snake = |sheet: &StoredSheet| {
            SnakeSheet::from_symbols(
                &sheet.options,
                sheet.width,
                sheet.symbols.iter().map(|&(symbol, _)| symbol),
            )
        };
        let breakout = |sheet: &StoredSheet| {
            BreakoutSheet::from_symbols(&sheet.name, &sheet.author, sheet.symbols.iter().copied())
        };
        let draft = match stored.game {
            EditorGame::Snake => stored.read(snake).map(Self::Snake),
            EditorGame::Breakout => stored.read(breakout).map(Self::Breakout),
        };
        draft.ok_or(FormatError::Altered)
    }
}

impl StoredDraft {
    /// `None` unless the editor could have made it.
    fn read<S: Sheet>(&self, read_sheet: fn(&StoredSheet) -> Option<S>) -> Option<Rc<Draft<S>>> {
        let sheets = self.sheets.iter().map(|sheet| read_sheet(sheet).map(Rc::new));
        let draft = Draft { name: clean_name(&self.name), sheets: sheets.collect::<Option<_>>()? };
        (1..=S::MOST_IN_A_DRAFT).contains(&draft.sheets.len()).then(|| Rc::new(draft))
    }
}
