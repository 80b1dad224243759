//! Drawing a Snake level or puzzle.

use std::rc::Rc;

use strum::VariantArray;

use super::{Brush, SheetKind, Tile, problems};
use crate::editor::sheet::clean_name;
use crate::editor::{Coverage, Draft, Grid, Problem, ProblemKind, Remark, Sheet};
use crate::engine::{Direction, Game, Seed};
use crate::games::snake::{Config, Edges, HEIGHTS, Level, ModeName, Rules, SnakeGame, WIDTHS};
use crate::route::{EditorGame, Named, Query, Reader};

const USUAL_SIZE: (usize, usize) = (21, 13);
const USUAL_PUZZLE_SIZE: (usize, usize) = (7, 6);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeSheet {
    pub(super) kind: SheetKind,
    pub(super) grid: Grid<Tile>,
    /// No goal means all the drawn food. A puzzle takes only the edges and Flip from these.
    pub(super) rules: Rules,
    /// That of the level from which it was copied, so that its food falls as it did there.
    seed: Seed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Kind(SheetKind),
    Rules(Rules),
    Size { width: usize, height: usize },
}

impl Default for SnakeSheet {
    fn default() -> Self {
        Self::blank(SheetKind::Level, USUAL_SIZE, Rules::PLAIN)
    }
}

impl Sheet for SnakeSheet {
    const GAME: EditorGame = EditorGame::Snake;
    const MOST_IN_A_DRAFT: usize = 1;
    const ERASER: Brush = Brush::Eraser;

    type Tile = Tile;
    type Brush = Brush;
    type Setting = Setting;

    fn brushes() -> Vec<Brush> {
        Brush::VARIANTS.into()
    }

    fn sample(brush: Brush) -> Tile {
        brush.tiles()[0]
    }

    fn coverage(brush: Brush) -> Coverage {
        match brush {
            Brush::Wall
            | Brush::Eraser
            | Brush::Food
            | Brush::Poison
            | Brush::Tail
            | Brush::Crate
            | Brush::Brittle
            | Brush::Pit => Coverage::Many,
            Brush::Portal | Brush::Key | Brush::Lock | Brush::Plate | Brush::Gate => {
                Coverage::Mirrored
            }
            Brush::Start | Brush::Flag | Brush::Arrow => Coverage::One,
        }
    }

    fn link(name: &str, sheets: &[Rc<Self>]) -> Option<Query> {
        let design = sheets.first()?.design(name)?;
        Some(design.write(Query::default().with("mode", ModeName::Made.name())))
    }

    fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    /// No brush paints over the snake, so a level always has one.
    fn paint(&mut self, cell: usize, brush: Brush) -> Option<Remark> {
        match (brush, self.grid.tiles[cell]) {
            (Brush::Start, _) => return self.move_start(cell),
            (Brush::Tail, _) => return self.lengthen_snake(cell),
            (Brush::Eraser, Tile::Body) => self.shorten_snake(cell),
            (Brush::Arrow, Tile::Arrow(way)) => self.grid.tiles[cell] = Tile::Arrow(way.turned(1)),
            (_, old) if old.is_snake() || brush.tiles().contains(&old) => {}
            _ => return self.put_down(cell, brush),
        }
        None
    }

    fn set(&mut self, setting: Setting) -> Option<Remark> {
        let drawn_before = self.drawn_tiles();
        match setting {
            Setting::Kind(kind) => self.kind = kind,
            Setting::Rules(rules) => self.rules = rules,
            Setting::Size { width, height } => {
                if WIDTHS.contains(&width) && HEIGHTS.contains(&height) {
                    self.grid.resize(width, height);
                }
            }
        }
        // A new size or new edges may have cut the snake.
        if self.level().is_none() {
            self.reset_snake();
        }
        (self.drawn_tiles() < drawn_before).then_some(Remark::CutOff)
    }

    fn problems(&self) -> Vec<Problem> {
        let mut problems = problems::find(&self.grid, self.rules.edges, self.kind);
        match self.kind {
            SheetKind::Level if self.level().is_some_and(|level| level.lacks_room_for_food()) => {
                let cell = self.grid.cells_with(Tile::Head).pop();
                problems.push(Problem { kind: ProblemKind::NoRoomForFood, cell });
            }
            SheetKind::Puzzle if self.puzzle().is_none() => {
                problems.push(Problem { kind: ProblemKind::NothingToSolve, cell: None });
            }
            SheetKind::Level | SheetKind::Puzzle => {}
        }
        problems
    }
}

impl SnakeSheet {
    fn blank(kind: SheetKind, (width, height): (usize, usize), rules: Rules) -> Self {
        let mut sheet = Self { kind, grid: Grid::blank(width, height), rules, seed: 0 };
        sheet.reset_snake();
        sheet
    }

    /// `None` unless they make a level.
    pub(in crate::editor) fn from_symbols(
        options: &Query,
        width: usize,
        symbols: impl Iterator<Item = u8>,
    ) -> Option<Self> {
        let mut options = Reader::new(options);
        let sheet = Self {
            kind: options.choice("kind").unwrap_or(SheetKind::Level),
            grid: Grid { width, tiles: symbols.map(Tile::from_symbol).collect::<Option<_>>()? },
            rules: Rules::read_for_level(&mut options),
            seed: options.number("seed", 0..=Seed::MAX).unwrap_or(0),
        };
        let is_whole =
            options.finish().is_none() && WIDTHS.contains(&width) && sheet.level().is_some();
        is_whole.then_some(sheet)
    }

    fn copy_of(game: &SnakeGame) -> Self {
        let board = game.board();
        let mut sheet = Self {
            kind: if game.puzzle().is_some() { SheetKind::Puzzle } else { SheetKind::Level },
            grid: Grid::blank(board.width, board.height),
            rules: Rules { maze: None, ..game.rules() },
            seed: 0,
        };
        if let Some(level) = game.level() {
            let drawing = game.puzzle().map_or(&level.drawing, |state| &state.puzzle.drawing);
            sheet.grid.tiles = drawing
                .iter()
                .map(|&symbol| Tile::from_symbol(symbol).unwrap_or_default())
                .collect();
            sheet.seed = level.seed;
            // A goal that equals the drawn food is left unset, so that it changes as food is drawn.
            sheet.rules.goal.take_if(|goal| *goal as usize == level.drawn_servings());
        } else {
            for cell in (0..board.area()).filter(|&cell| board.is_wall(cell)) {
                sheet.grid.tiles[cell] = Tile::Wall;
            }
            sheet.place_snake(game.body().head(), game.body().heading);
        }
        sheet
    }

    pub fn kind(&self) -> SheetKind {
        self.kind
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The way in which its snake starts.
    pub fn heading(&self) -> Direction {
        let heading = |level: Level| level.board.direction(level.body[1], level.body[0]);
        self.level().and_then(heading).unwrap_or(Direction::Right)
    }

    /// All but its tiles, as a draft stores that.
    pub(in crate::editor) fn options(&self) -> Query {
        match self.kind {
            SheetKind::Level => self.level_options(),
            SheetKind::Puzzle => self.level_options().with("kind", self.kind.name()),
        }
    }

    /// The line of options in a level's text.
    pub(super) fn level_options(&self) -> Query {
        let options = self.rules.write(Query::default());
        if self.seed == 0 { options } else { options.with("seed", &self.seed.to_string()) }
    }

    /// A piece that only puzzles have makes the sheet a puzzle.
    fn put_down(&mut self, cell: usize, brush: Brush) -> Option<Remark> {
        let Some(tile) = self.next_tile(brush) else { return Some(Remark::AllPairsUsed) };
        if brush == Brush::Flag {
            self.erase(|tile| tile == Tile::Flag);
        }
        self.grid.tiles[cell] = tile;
        if self.kind == SheetKind::Level && !tile.suits(SheetKind::Level) {
            self.kind = SheetKind::Puzzle;
            return Some(Remark::BecamePuzzle);
        }
        None
    }

    /// A piece of a pair completes one that is open, or else begins the next. `None` once all are used.
    fn next_tile(&self, brush: Brush) -> Option<Tile> {
        let count = |tile| self.grid.cells_with(tile).len();
        let is_free = |&tile: &Tile| match tile {
            Tile::Portal(_) => count(tile) < 2,
            Tile::Key(_) | Tile::Lock(_) | Tile::Plate(_) | Tile::Gate(_) => count(tile) == 0,
            _ => true,
        };
        let begins_a_pair = |tile: &Tile| tile.partner().is_some_and(|partner| count(partner) == 0);
        brush.tiles().into_iter().filter(is_free).min_by_key(begins_a_pair)
    }

    pub(super) fn erase(&mut self, is_erased: fn(Tile) -> bool) {
        for tile in self.grid.tiles.iter_mut().filter(|tile| is_erased(**tile)) {
            *tile = Tile::Floor;
        }
    }

    fn drawn_tiles(&self) -> usize {
        self.grid.tiles.iter().filter(|&&tile| tile != Tile::Floor).count()
    }
}

impl Draft<SnakeSheet> {
    /// A small, walled board with only the snake on it.
    pub fn blank_puzzle() -> Self {
        let rules = Rules { edges: Edges::Wall, ..Rules::PLAIN };
        let sheet = SnakeSheet::blank(SheetKind::Puzzle, USUAL_PUZZLE_SIZE, rules);
        Self { name: String::new(), sheets: vec![Rc::new(sheet)] }
    }

    /// A copy of the level, the puzzle or the maze that these options play.
    pub fn of_snake(config: &Config) -> Self {
        let game = SnakeGame::new(config, 1, 0);
        let name = game.level().map(|level| clean_name(&level.name)).unwrap_or_default();
        Self { name, sheets: vec![Rc::new(SnakeSheet::copy_of(&game))] }
    }
}
