//! Breakout's palette, and its sheets as levels. docs/level-sets.md lists the symbols.

use std::rc::Rc;

use super::sheet::clean_name;
use super::{Brush, EMPTY, Problem, ProblemKind, Sheet, Tile};
use crate::engine::Design;
use crate::games::breakout::levels::{COLUMNS, Level, LevelSet, ROWS};
use crate::games::breakout::{Brick, BrickKind, Effect, ModeName, Pickup};
use crate::route::{Named, Query};

pub fn brushes() -> Vec<Brush> {
    let bricks = b"defghijk.abcvxyz*!#@E".map(Brush::Symbol);
    let pickups = Pickup::ALL.map(|(symbol, _)| Brush::Bonus(symbol));
    [&bricks[..], &[Brush::Bonus(EMPTY)], &pickups].concat()
}

pub fn empty_sheet() -> Sheet {
    Sheet::new(COLUMNS, vec![Tile::of(EMPTY); COLUMNS * ROWS])
}

pub fn sheet_of(level: &Level) -> Sheet {
    // A link that was not made here may have symbols with no meaning.
    let tile = |(symbol, bonus)| Tile {
        symbol: Brick::from_symbol(symbol).map_or(EMPTY, |_| symbol),
        bonus: Pickup::from_symbol(bonus).map_or(EMPTY, |_| bonus),
    };
    let tiles = level.symbols().map(tile).collect();
    Sheet {
        name: clean_name(&level.name),
        author: clean_name(&level.author),
        ..Sheet::new(COLUMNS, tiles)
    }
}

impl Sheet {
    /// The Breakout level that it plays as.
    pub fn breakout_level(&self) -> Level {
        let bonuses = self.tiles.iter().map(|tile| tile.bonus).collect();
        Level::new(&self.author, &self.name, self.symbols(), bonuses)
    }
}

/// A brick keeps the bonus of the one that it replaces, and the eraser takes both.
pub fn paint(sheet: &mut Sheet, cell: usize, brush: Brush) {
    let tile = &mut sheet.tiles[cell];
    match brush {
        Brush::ERASER => *tile = Tile::of(EMPTY),
        Brush::Symbol(symbol) => tile.symbol = symbol,
        Brush::Bonus(bonus) => tile.bonus = bonus,
    }
}

/// Those that have something to break.
pub fn levels(sheets: &[Rc<Sheet>]) -> Vec<Level> {
    sheets.iter().map(|sheet| sheet.breakout_level()).filter(Level::is_playable).collect()
}

pub fn link(name: &str, sheets: &[Rc<Sheet>]) -> Option<Query> {
    let design = Design::new(&LevelSet::new(name.trim().into(), levels(sheets))?.to_bytes());
    Some(design.write(Query::default().with("mode", ModeName::Campaign.name())))
}

pub fn problems(sheet: &Sheet) -> Vec<Problem> {
    let bricks: Vec<_> = sheet.breakout_level().cells().collect();
    if !bricks.iter().flatten().any(|brick| brick.is_breakable()) {
        return vec![Problem { kind: ProblemKind::NothingToBreak, cell: None }];
    }
    let is_in_reach = reach(sheet, &bricks);
    let problem = |cell: usize| {
        let can_drop = match bricks[cell] {
            Some(brick) => brick.yields_to_energy(),
            None => around(sheet, cell).any(|near| is(bricks[near], BrickKind::Growing)),
        };
        let kind = if bricks[cell].is_some_and(Brick::is_breakable) && !is_in_reach[cell] {
            ProblemKind::OutOfReach
        } else if sheet.tiles[cell].bonus != EMPTY && !can_drop {
            ProblemKind::NeverDrops
        } else {
            return None;
        };
        Some(Problem { kind, cell: Some(cell) })
    };
    (0..bricks.len()).filter_map(problem).collect()
}

fn is(brick: Option<Brick>, kind: BrickKind) -> bool {
    brick.is_some_and(|brick| brick.kind == kind)
}

/// The cell and the eight that touch it.
fn around(sheet: &Sheet, cell: usize) -> impl Iterator<Item = usize> {
    let grid = sheet.grid();
    (0..9).filter_map(move |place| grid.shifted(cell, (place % 3 - 1, place / 3 - 1)))
}

/// Whether a ball or a blast can get to each cell. Steel gives way once an energy ball is in reach.
fn reach(sheet: &Sheet, bricks: &[Option<Brick>]) -> Vec<bool> {
    let flood = |has_energy: bool| {
        let grid = sheet.grid();
        let mut is_reached = vec![false; bricks.len()];
        let mut next: Vec<_> = (bricks.len() - COLUMNS..bricks.len()).collect();
        while let Some(cell) = next.pop() {
            let gives_way =
                |brick: Brick| brick.is_breakable() || has_energy && brick.yields_to_energy();
            if is_reached[cell] || !bricks[cell].is_none_or(gives_way) {
                continue;
            }
            is_reached[cell] = true;
            next.extend(grid.neighbours(cell));
            if is(bricks[cell], BrickKind::Explosive) {
                next.extend(around(sheet, cell).filter(|&near| bricks[near].is_some()));
            }
        }
        is_reached
    };
    let gives_energy = |tile: &Tile| {
        tile.symbol != EMPTY
            && matches!(
                Pickup::from_symbol(tile.bonus),
                Some(Pickup::Timed(Effect::Energy) | Pickup::Random)
            )
    };
    flood(
        sheet
            .tiles
            .iter()
            .zip(flood(false))
            .any(|(tile, is_reached)| is_reached && gives_energy(tile)),
    )
}

pub fn is_well_formed(sheet: &Sheet) -> bool {
    let is_known = |tile: &Tile| {
        (tile.symbol == EMPTY || Brick::from_symbol(tile.symbol).is_some())
            && (tile.bonus == EMPTY || Pickup::from_symbol(tile.bonus).is_some())
    };
    sheet.width == COLUMNS
        && sheet.tiles.len() == COLUMNS * ROWS
        && sheet.tiles.iter().all(is_known)
}
