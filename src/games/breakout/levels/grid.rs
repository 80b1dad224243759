//! One block of a level file, the bricks or the bonuses, as a grid of symbols.
//!
//! Blank lines are the difficulty. In most files they are stray, but where the dots at the end of
//! each row have been trimmed, a blank line is an empty row.

use super::lines::Line;
use super::{COLUMNS, Cause, Damage, Grid, ROWS};

/// The lines between two keywords.
pub struct Block<'a> {
    pub lines: &'a [Line<'a>],
    /// No keyword follows.
    pub is_at_end: bool,
    /// The number of the next keyword's line, or of the file's last.
    pub end: usize,
    pub is_symbol: fn(u8) -> bool,
}

impl Block<'_> {
    /// `ends_may_be_trimmed` says that the block before had lost its trailing dots.
    pub fn read(&self, ends_may_be_trimmed: bool) -> Result<Grid, Damage> {
        let mut grid = vec![b'.'; COLUMNS * ROWS];
        for (row, line) in grid.chunks_mut(COLUMNS).zip(self.rows(ends_may_be_trimmed)?) {
            for (cell, character) in row.iter_mut().zip(cells(line).chars()) {
                *cell = self.symbol(character).unwrap_or(b'.');
            }
        }
        Ok(grid)
    }

    pub fn has_trimmed_ends(&self) -> bool {
        let mut rows = self.lines.iter().filter(|line| !line.is_comment()).take(ROWS);
        !rows.any(|line| line.text.ends_with('.'))
    }

    fn rows(&self, ends_may_be_trimmed: bool) -> Result<Vec<&Line<'_>>, Damage> {
        // A row of steel can look like a comment, so comments are dropped only if rows are left over.
        let mut lines: Vec<_> = self.lines.iter().collect();
        let filled = lines.iter().filter(|line| !line.text.is_empty());
        if filled.clone().count() != ROWS || !filled.clone().all(|line| is_full_width(line)) {
            lines.retain(|line| !line.is_comment());
        }
        let filled = lines.iter().filter(|line| !line.text.is_empty()).count();
        let blanks_are_rows = filled < ROWS
            && self.has_trimmed_ends()
            && (lines.len() >= ROWS || self.is_at_end && ends_may_be_trimmed);
        if !blanks_are_rows {
            lines.retain(|line| !line.text.is_empty());
            // A cut leaves the last row short, and with no line end. In some files a short row is usual.
            let is_short = |line: &&Line| line.text.ends_with('.') && !is_full_width(line);
            let last_is_cut = lines.split_last().is_some_and(|(last, others)| {
                is_short(last) && !last.has_end && !others.iter().any(is_short)
            });
            if self.is_at_end && (filled < ROWS || filled == ROWS && last_is_cut) {
                return Err(Damage { line: self.end, cause: Cause::CutShort });
            }
            if filled < ROWS {
                return Err(Damage { line: self.end, cause: Cause::MissingRow(filled + 1) });
            }
        }
        // What follows the rows may be a heading of the next level, but not another row.
        let rest = lines.split_off(ROWS.min(lines.len()));
        match rest.iter().find(|line| !line.text.is_empty()) {
            Some(first) if rest.iter().any(|line| self.looks_like_row(line)) => {
                Err(Damage { line: first.number, cause: Cause::ExtraRow })
            }
            _ => Ok(lines),
        }
    }

    fn symbol(&self, character: char) -> Option<u8> {
        u8::try_from(character).ok().filter(|&symbol| (self.is_symbol)(symbol))
    }

    fn looks_like_row(&self, line: &Line) -> bool {
        let is_cell = |character| character == '.' || self.symbol(character).is_some();
        !line.text.is_empty() && line.text.chars().take(COLUMNS).all(is_cell)
    }
}

fn is_full_width(line: &Line) -> bool {
    line.raw.chars().nth(COLUMNS - 1).is_some()
}

/// Spaces before a row are stray if it is whole without them, or uses dots. Otherwise they are cells.
fn cells<'a>(line: &Line<'a>) -> &'a str {
    let is_whole_without = line.text.chars().nth(COLUMNS - 1).is_some();
    let is_indented = !is_full_width(line) && line.text.contains('.');
    if is_whole_without || is_indented { line.text } else { line.raw }
}
