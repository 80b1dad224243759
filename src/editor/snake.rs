//! Snake's palette, and its sheets as levels. docs/levels.md lists the symbols.

use strum::VariantArray;

use super::{Brush, EMPTY, Problem, ProblemKind, Sheet, Tile};
use crate::engine::{Design, Direction, Game};
use crate::games::snake::{
    Config, Edges, HEIGHTS, KEYS, Level, ModeName, PORTALS, Rules, SnakeGame, WIDTHS,
};
use crate::route::{Named, Query, Reader};

const USUAL_SIZE: (usize, usize) = (21, 13);
/// The goal of a level that has neither a goal nor drawn food.
const USUAL_GOAL: u32 = 10;
const SNAKE: &[u8] = b"@o";

/// `1`, `a` and `A` stand for the next portal, key and lock.
pub fn brushes() -> Vec<Brush> {
    b"#.*@E1aAx".map(Brush::Symbol).into()
}

pub fn empty_sheet() -> Sheet {
    let (width, height) = USUAL_SIZE;
    let mut sheet = Sheet::new(width, vec![Tile::of(EMPTY); width * height]);
    place_snake(&mut sheet, height / 2 * width + 3, Direction::Right);
    sheet
}

pub fn sheet_of(config: &Config) -> Sheet {
    let game = SnakeGame::new(config, 1, 0);
    let (board, mut rules) = (game.board(), game.rules());
    let Some(level) = game.level() else {
        let symbol = |cell| if board.is_wall(cell) { b'#' } else { EMPTY };
        let mut sheet =
            Sheet::new(board.width, (0..board.area()).map(symbol).map(Tile::of).collect());
        place_snake(&mut sheet, game.body().head(), game.body().heading);
        sheet.set_rules(Rules { maze: None, ..rules });
        return sheet;
    };
    let mut sheet = Sheet::new(board.width, level.drawing.iter().copied().map(Tile::of).collect());
    // A goal of all the drawn food goes on following the drawing.
    rules.goal = rules.goal.filter(|&goal| goal as usize != level.drawn_servings());
    if level.seed != 0 {
        sheet.options = Query::default().with("seed", &level.seed.to_string());
    }
    sheet.set_rules(rules);
    sheet
}

impl Sheet {
    /// Of a Snake level. No goal means all the drawn food.
    pub fn rules(&self) -> Rules {
        Rules::read_for_level(&mut Reader::new(&self.options))
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        let options = rules.write(Query::default());
        self.options = match self.options.get("seed") {
            Some(seed) => options.with("seed", seed),
            None => options,
        };
    }

    /// The way in which its snake starts.
    pub fn heading(&self) -> Direction {
        let heading = |level: Level| level.board.direction(level.body[1], level.body[0]);
        self.snake_level().and_then(heading).unwrap_or(Direction::Right)
    }

    /// The Snake level that it plays as.
    pub fn snake_level(&self) -> Option<Level> {
        Level::parse(&text("", self)).ok()
    }
}

/// Whether the brush is one that can cover many cells at once.
pub fn spreads(symbol: u8) -> bool {
    b"#.*x".contains(&symbol)
}

/// Whether a level can have two of it.
pub fn mirrors(symbol: u8) -> bool {
    !b"@E".contains(&symbol)
}

/// Only moving the start changes the snake, so a level always has one.
pub fn paint(sheet: &mut Sheet, cell: usize, brush: u8) {
    let old = sheet.tiles[cell].symbol;
    if brush == b'@' {
        let heading = sheet.heading();
        return place_snake(sheet, cell, if old == b'@' { heading.turned(1) } else { heading });
    }
    if SNAKE.contains(&old) || brush_of(old) == brush {
        return;
    }
    if brush == b'E' {
        erase(sheet, b"E");
    }
    if let Some(symbol) = next_symbol(sheet, brush) {
        sheet.tiles[cell].symbol = symbol;
    }
}

impl Tile {
    /// The brush of Snake's that paints it.
    pub fn snake_brush(self) -> u8 {
        brush_of(self.symbol)
    }
}

fn brush_of(symbol: u8) -> u8 {
    match symbol {
        b'1'..=b'9' => b'1',
        b'a'..=b'd' => b'a',
        b'A'..=b'D' => b'A',
        b'o' => b'@',
        other => other,
    }
}

/// A piece of a pair completes one that is open, or else begins the next. `None` once all are used.
fn next_symbol(sheet: &Sheet, brush: u8) -> Option<u8> {
    let count = |symbol| sheet.cells_with(symbol).len();
    let (symbols, most) = match brush {
        b'1' => (PORTALS.to_vec(), 2),
        b'a' => (KEYS.to_vec(), 1),
        b'A' => (KEYS.to_ascii_uppercase(), 1),
        _ => return Some(brush),
    };
    let free = symbols.into_iter().filter(|&symbol| count(symbol) < most);
    free.min_by_key(|&symbol| count(partner(symbol)) == 0)
}

fn partner(symbol: u8) -> u8 {
    if symbol.is_ascii_lowercase() {
        symbol.to_ascii_uppercase()
    } else {
        symbol.to_ascii_lowercase()
    }
}

fn erase(sheet: &mut Sheet, symbols: &[u8]) {
    for tile in sheet.tiles.iter_mut().filter(|tile| symbols.contains(&tile.symbol)) {
        tile.symbol = EMPTY;
    }
}

/// It turns clockwise from `heading` until its body fits on the board.
fn place_snake(sheet: &mut Sheet, head: usize, heading: Direction) {
    erase(sheet, SNAKE);
    let grid = sheet.grid();
    let body = |quarters| {
        let back = heading.turned(quarters).opposite();
        let neck = grid.neighbour(head, back)?;
        Some([head, neck, grid.neighbour(neck, back)?])
    };
    let cells = (0..Direction::VARIANTS.len()).find_map(body).into_iter().flatten();
    for (cell, &symbol) in cells.zip(b"@oo") {
        sheet.tiles[cell].symbol = symbol;
    }
}

/// A new size or new edges may cut the snake, which then starts afresh.
pub fn mend_snake(sheet: &mut Sheet) {
    if sheet.snake_level().is_none() {
        place_snake(sheet, sheet.height() / 2 * sheet.width + 3, Direction::Right);
    }
}

fn is_unpaired(sheet: &Sheet, symbol: u8) -> bool {
    match brush_of(symbol) {
        b'1' => sheet.cells_with(symbol).len() < 2,
        b'a' | b'A' => sheet.cells_with(partner(symbol)).is_empty(),
        _ => false,
    }
}

/// The level's text. A lone portal or lock plays as food, and a lone key as floor.
fn text(name: &str, sheet: &Sheet) -> String {
    let mut symbols = sheet.symbols();
    for symbol in symbols.iter_mut().filter(|symbol| is_unpaired(sheet, **symbol)) {
        *symbol = if KEYS.contains(symbol) { EMPTY } else { b'*' };
    }
    let mut options = sheet.options.clone();
    let has_food = symbols.iter().any(|&symbol| b"*1A".contains(&brush_of(symbol)));
    if !has_food && options.get("goal").is_none() {
        options = options.with("goal", &USUAL_GOAL.to_string());
    }
    let rows: Vec<_> = symbols.chunks(sheet.width).map(String::from_utf8_lossy).collect();
    format!("{name}\n{options}\n{}", rows.join("\n"))
}

pub fn link(name: &str, sheet: &Sheet) -> Query {
    let design = Design::new(text(name.trim(), sheet).as_bytes());
    design.write(Query::default().with("mode", ModeName::Made.name()))
}

pub fn problems(sheet: &Sheet) -> Vec<Problem> {
    let is_in_reach = reach(sheet);
    let problem = |(cell, tile): (usize, &Tile)| {
        let kind = if is_unpaired(sheet, tile.symbol) {
            ProblemKind::Unpaired
        } else if b"*1aAE".contains(&brush_of(tile.symbol)) && !is_in_reach[cell] {
            ProblemKind::OutOfReach
        } else {
            return None;
        };
        Some(Problem { kind, cell: Some(cell) })
    };
    sheet.tiles.iter().enumerate().filter_map(problem).collect()
}

/// Whether the head can get to each cell: through portals, and through a lock once it has its key.
fn reach(sheet: &Sheet) -> Vec<bool> {
    let mut board = sheet.grid();
    board.wraps = sheet.rules().edges == Edges::Wrap;
    let mut is_reached = vec![false; board.area()];
    let mut next = sheet.cells_with(b'@');
    while let Some(cell) = next.pop() {
        let symbol = sheet.tiles[cell].symbol;
        let is_locked = brush_of(symbol) == b'A'
            && sheet.cells_with(partner(symbol)).iter().any(|&key| !is_reached[key]);
        if is_reached[cell] || symbol == b'#' || is_locked {
            continue;
        }
        is_reached[cell] = true;
        next.extend(board.neighbours(cell));
        let partners = || sheet.cells_with(partner(symbol)).into_iter();
        match brush_of(symbol) {
            b'1' => next.extend(partners()),
            b'a' => next.extend(
                partners().filter(|&lock| board.neighbours(lock).any(|beside| is_reached[beside])),
            ),
            _ => {}
        }
    }
    is_reached
}

pub fn is_well_formed(sheet: &Sheet) -> bool {
    WIDTHS.contains(&sheet.width)
        && HEIGHTS.contains(&sheet.height())
        && sheet.tiles.len().is_multiple_of(sheet.width)
        && sheet.tiles.iter().all(|tile| tile.symbol.is_ascii_graphic())
        && sheet.snake_level().is_some()
}
