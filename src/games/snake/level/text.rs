//! The text that levels and puzzles share: a name, a line of options, and the rows of the board.

use std::ops::RangeInclusive;

use crate::codec::FormatError;
use crate::engine::LONGEST_NAME;
use crate::route::{LinkError, Query};

pub const WIDTHS: RangeInclusive<usize> = 5..=40;

pub const HEIGHTS: RangeInclusive<usize> = 5..=24;

/// Why a text is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("an option is unknown or out of range")]
    BadOption(LinkError),
    #[error("the board is not a rectangle from 5 × 5 to 40 × 24")]
    BadSize,
    #[error("`{0}` is not a symbol")]
    UnknownSymbol(char),
    #[error("there is not one snake, of one head and two cells or more in a line behind it")]
    BadSnake,
    #[error("`{0}` lacks its partner, or appears too often")]
    BadCount(char),
    #[error("a puzzle has neither food nor an exit")]
    NothingToSolve,
}

/// The three parts of a level's or a puzzle's text.
pub struct LevelText<'a> {
    pub name: &'a str,
    pub options: Query,
    pub width: usize,
    /// The rows, one after another.
    pub symbols: Vec<u8>,
}

impl<'a> LevelText<'a> {
    pub fn split(text: &'a str) -> Result<Self, LevelError> {
        let mut lines = text.lines();
        let name = lines.next().unwrap_or_default();
        let options = Query::parse(lines.next().unwrap_or_default());
        let rows: Vec<_> = lines.collect();
        let width = rows.first().map_or(0, |row| row.len());
        let is_rectangle = rows.iter().all(|row| row.len() == width);
        if !is_rectangle || !WIDTHS.contains(&width) || !HEIGHTS.contains(&rows.len()) {
            return Err(LevelError::BadSize);
        }
        Ok(Self { name, options, width, symbols: rows.concat().into_bytes() })
    }
}

/// What `parse` makes of the content of a link's design.
pub fn from_design<T>(
    content: &[u8],
    parse: fn(&str) -> Result<T, LevelError>,
) -> Result<T, LinkError> {
    let text = str::from_utf8(content).or(Err(FormatError::Altered))?;
    let name = text.lines().next().unwrap_or_default();
    match parse(text) {
        Ok(_) if name.chars().count() > LONGEST_NAME => Err(FormatError::TooLarge.into()),
        Ok(level) => Ok(level),
        Err(LevelError::BadSize) => Err(LinkError::BadLevelSize),
        Err(LevelError::BadOption(LinkError::BadValue { option, allowed })) => {
            Err(LinkError::BadLevelValue { option, allowed })
        }
        // The checksum held, so these come from a later release.
        Err(LevelError::BadOption(_) | LevelError::UnknownSymbol(_)) => {
            Err(FormatError::Newer.into())
        }
        Err(LevelError::BadSnake | LevelError::BadCount(_) | LevelError::NothingToSolve) => {
            Err(LinkError::BadLevelDrawing)
        }
    }
}
