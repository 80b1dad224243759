//! Reads a level file in one pass, as far as it is whole.

use super::{COLUMNS, Grid, Level, ROWS, decode};
use crate::games::breakout::{Brick, Pickup};

/// In characters. A set's id hashes the shortened names, so this must never change.
const LONGEST_NAME: usize = 40;

/// What is wrong at a line of a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Expected(&'static str),
    ShortRow,
    CutShort,
}

/// The line at which reading stopped, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    pub cause: Cause,
}

/// All that could be read from a level file.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub levels: Vec<Level>,
    /// Levels with nothing to break.
    pub skipped: usize,
    pub damage: Option<Damage>,
}

pub fn read(bytes: &[u8]) -> Reading {
    let text = decode::text(bytes);
    let mut reading = Reading::default();
    let mut lines = Lines { rest: &text, number: 0 };
    if let Err(cause) = lines.levels(&mut reading) {
        reading.damage = Some(Damage { line: lines.number.max(1), cause });
    }
    reading
}

struct Lines<'a> {
    rest: &'a str,
    /// Of the line last taken.
    number: usize,
}

/// Also drops a byte-order mark and the end-of-file mark of DOS.
fn trim(line: &str) -> &str {
    line.trim_matches(|character: char| {
        character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}' | '\0')
    })
}

fn shorten(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}

fn is(line: &str, keyword: &str) -> bool {
    let word = trim(line).strip_suffix(':').map(trim);
    word.is_some_and(|word| word.eq_ignore_ascii_case(keyword.trim_end_matches(':')))
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Result<&'a str, Cause> {
        if self.rest.is_empty() {
            return Err(Cause::CutShort);
        }
        let (line, rest) =
            self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
        let ends = ["\r\r\n", "\r\n", "\r", "\n"];
        self.rest = ends.iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest);
        self.number += 1;
        Ok(line)
    }

    fn next_filled(&mut self) -> Result<&'a str, Cause> {
        loop {
            let line = self.next()?;
            if !trim(line).is_empty() {
                return Ok(line);
            }
        }
    }

    fn levels(&mut self, reading: &mut Reading) -> Result<(), Cause> {
        while let Ok(line) = self.next_filled() {
            if is(line, "Level:") {
                match self.level()? {
                    level if level.is_playable() => reading.levels.push(level),
                    _ => reading.skipped += 1,
                }
            } else if !trim(line)
                .get(..7)
                .is_some_and(|start| start.eq_ignore_ascii_case("Version"))
            {
                return Err(Cause::Expected("Level:"));
            }
        }
        if reading.levels.is_empty() && reading.skipped == 0 {
            Err(Cause::Expected("Level:"))
        } else {
            Ok(())
        }
    }

    fn level(&mut self) -> Result<Level, Cause> {
        let [author, name] = self.credits()?.map(shorten);
        let bricks = self.grid(|symbol| Brick::from_symbol(symbol).is_some())?;
        if !is(self.next_filled()?, "Bonus:") {
            return Err(Cause::Expected("Bonus:"));
        }
        let bonuses = self.grid(|symbol| Pickup::from_symbol(symbol).is_some())?;
        Ok(Level { author, name, bricks, bonuses })
    }

    /// The author and the name. Either may be blank, and so may stray lines around them, so a lone
    /// text is the author if it stands in the first half.
    fn credits(&mut self) -> Result<[&'a str; 2], Cause> {
        let mut texts = Vec::new();
        let mut count = 0;
        loop {
            match trim(self.next()?) {
                line if is(line, "Bricks:") => break,
                "" => {}
                _ if texts.len() == 2 => return Err(Cause::Expected("Bricks:")),
                line => texts.push((count, line)),
            }
            count += 1;
        }
        Ok(match texts[..] {
            [(_, author), (_, name)] => [author, name],
            [(position, author)] if position < count / 2 => [author, ""],
            [(_, name)] => ["", name],
            _ => ["", ""],
        })
    }

    fn grid(&mut self, is_known: fn(u8) -> bool) -> Result<Grid, Cause> {
        let mut grid = vec![b'.'; COLUMNS * ROWS];
        for row in grid.chunks_mut(COLUMNS) {
            let line = self.next_filled()?;
            // Spaces before a whole row are stray. Otherwise they stand for empty cells.
            let whole =
                [trim(line), line].into_iter().find(|line| line.chars().nth(COLUMNS - 1).is_some());
            let short =
                || if trim(self.rest).is_empty() { Cause::CutShort } else { Cause::ShortRow };
            for (cell, symbol) in row.iter_mut().zip(whole.ok_or_else(short)?.chars()) {
                *cell =
                    u8::try_from(symbol).ok().filter(|&symbol| is_known(symbol)).unwrap_or(b'.');
            }
        }
        Ok(grid)
    }
}
