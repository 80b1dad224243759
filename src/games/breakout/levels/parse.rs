//! Reads a level file, as far as it is whole.

use super::grid::Block;
use super::lines::{self, Line};
use super::{COLUMNS, Cause, Damage, LONGEST_NAME, Level, MOST_LEVELS, ROWS, decode};
use crate::games::breakout::{Brick, Pickup};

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
    let lines = lines::split(&text);
    let mut reading = Reading::default();
    let mut parser = Parser { rest: &lines, last_line: lines.len().max(1) };
    reading.damage = parser.levels(&mut reading).err();
    reading
}

struct Parser<'a> {
    rest: &'a [Line<'a>],
    last_line: usize,
}

impl<'a> Parser<'a> {
    /// Takes the lines up to the next keyword.
    fn take_text(&mut self) -> &'a [Line<'a>] {
        let length = self.rest.iter().position(Line::is_keyword).unwrap_or(self.rest.len());
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        text
    }

    fn expect(&mut self, keyword: &'static str) -> Result<&'a Line<'a>, Damage> {
        match self.rest.split_off_first() {
            Some(line) if line.is(keyword) => Ok(line),
            Some(line) => Err(Damage { line: line.number, cause: Cause::Expected(keyword) }),
            None => Err(Damage { line: self.last_line, cause: Cause::CutShort }),
        }
    }

    fn levels(&mut self, reading: &mut Reading) -> Result<(), Damage> {
        let heading = self.take_text();
        if self.rest.is_empty() {
            let first = heading.iter().find(|line| !line.text.is_empty());
            return Err(Damage {
                line: first.map_or(1, |line| line.number),
                cause: Cause::Expected("Level:"),
            });
        }
        while !self.rest.is_empty() {
            let start = self.expect("Level:")?;
            let level = self.level()?;
            if !level.is_playable() {
                reading.skipped += 1;
            } else if reading.levels.len() == MOST_LEVELS {
                return Err(Damage { line: start.number, cause: Cause::TooManyLevels });
            } else {
                reading.levels.push(level);
            }
        }
        Ok(())
    }

    fn level(&mut self) -> Result<Level, Damage> {
        let [author, name] = credits(self.take_credits())?.map(shorten);
        self.expect("Bricks:")?;
        let brick_block = self.block(|symbol| Brick::from_symbol(symbol).is_some());
        let bricks = brick_block.read(false).map_err(|damage| match damage.cause {
            // A whole second grid follows, so the line between the two is misspelt.
            Cause::ExtraRow if brick_block.lines.len() > 2 * ROWS && !self.is_at("Bonus:") => {
                Damage { cause: Cause::Expected("Bonus:"), ..damage }
            }
            _ => damage,
        })?;
        let mut bonuses = vec![b'.'; COLUMNS * ROWS];
        if self.is_at("Bonus:") {
            self.expect("Bonus:")?;
            let block = self.block(|symbol| Pickup::from_symbol(symbol).is_some());
            bonuses = block.read(brick_block.has_trimmed_ends())?;
        }
        Ok(Level { author, name, bricks, bonuses })
    }

    /// Takes the lines up to `Bricks:`. A level may well be named after another keyword.
    fn take_credits(&mut self) -> &'a [Line<'a>] {
        let length =
            self.rest.iter().position(|line| line.is("Bricks:")).unwrap_or(self.rest.len());
        let (credits, rest) = self.rest.split_at(length);
        self.rest = rest;
        credits
    }

    fn is_at(&self, keyword: &str) -> bool {
        self.rest.first().is_some_and(|line| line.is(keyword))
    }

    fn block(&mut self, is_symbol: fn(u8) -> bool) -> Block<'a> {
        let lines = self.take_text();
        let next = self.rest.first();
        Block {
            lines,
            is_at_end: next.is_none(),
            end: next.map_or(self.last_line, |line| line.number),
            is_symbol,
        }
    }
}

/// The author and the name. Either may be blank, and so may stray lines around them, so a lone
/// text is the author if it stands in the first half.
fn credits<'a>(lines: &[Line<'a>]) -> Result<[&'a str; 2], Damage> {
    let mut texts: Vec<_> =
        lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty()).collect();
    if texts.len() > 2 {
        texts.retain(|(_, line)| !line.is_comment());
    }
    match texts[..] {
        [] => Ok(["", ""]),
        [(position, author)] if position < lines.len() / 2 => Ok([author.text, ""]),
        [(_, name)] => Ok(["", name.text]),
        [(_, author), (_, name)] => Ok([author.text, name.text]),
        [_, _, (_, third), ..] => {
            Err(Damage { line: third.number, cause: Cause::Expected("Bricks:") })
        }
    }
}

fn shorten(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}
