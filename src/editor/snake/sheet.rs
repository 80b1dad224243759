//! Drawing a Snake level, and turning it into the level that is played.

use std::rc::Rc;

use strum::VariantArray;

use super::{Brush, Tile, problems};
use crate::editor::sheet::clean_name;
use crate::editor::{Coverage, Draft, Grid, Problem, ProblemKind, Remark, Sheet};
use crate::engine::{Design, Direction, Game, Seed};
use crate::games::snake::{Config, HEIGHTS, Level, Mode, ModeName, Rules, SnakeGame, WIDTHS};
use crate::route::{EditorGame, Named, Query, Reader};

const USUAL_SIZE: (usize, usize) = (21, 13);
/// The goal of a level that has neither a goal nor drawn food.
const USUAL_GOAL: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeSheet {
    grid: Grid<Tile>,
    /// No goal means all the drawn food.
    rules: Rules,
    /// That of the level from which it was copied, so that its food falls as it did there.
    seed: Seed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Rules(Rules),
    Size { width: usize, height: usize },
}

impl Default for SnakeSheet {
    fn default() -> Self {
        let (width, height) = USUAL_SIZE;
        let mut sheet = Self { grid: Grid::blank(width, height), rules: Rules::PLAIN, seed: 0 };
        sheet.reset_snake();
        sheet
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
            Brush::Wall | Brush::Eraser | Brush::Food | Brush::Poison => Coverage::Many,
            Brush::Portal | Brush::Key | Brush::Lock => Coverage::Mirrored,
            Brush::Start | Brush::Flag => Coverage::One,
        }
    }

    fn link(name: &str, sheets: &[Rc<Self>]) -> Option<Query> {
        let design = Design::new(sheets.first()?.level_text(name).as_bytes());
        Some(design.write(Query::default().with("mode", ModeName::Made.name())))
    }

    fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    /// Only moving the start changes the snake, so a level always has one.
    fn paint(&mut self, cell: usize, brush: Brush) -> Option<Remark> {
        let old = self.grid.tiles[cell];
        if brush == Brush::Start {
            let (heading, before) = (self.heading(), self.grid.clone());
            self.place_snake(cell, if old == Tile::Head { heading.turned(1) } else { heading });
            return (self.grid == before).then_some(Remark::NoRoomForSnake);
        }
        if !old.is_snake() && !brush.tiles().contains(&old) {
            let Some(tile) = self.next_tile(brush) else { return Some(Remark::AllPairsUsed) };
            if brush == Brush::Flag {
                self.erase(|tile| tile == Tile::Flag);
            }
            self.grid.tiles[cell] = tile;
        }
        None
    }

    fn set(&mut self, setting: Setting) -> Option<Remark> {
        let drawn_before = self.drawn_tiles();
        match setting {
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
        let mut problems = problems::find(&self.grid, self.rules.edges);
        if self.level().is_some_and(|level| level.lacks_room_for_food()) {
            let cell = self.grid.cells_with(Tile::Head).pop();
            problems.push(Problem { kind: ProblemKind::NoRoomForFood, cell });
        }
        problems
    }
}

impl SnakeSheet {
    /// `None` unless they make a level.
    pub(in crate::editor) fn from_symbols(
        options: &Query,
        width: usize,
        symbols: impl Iterator<Item = u8>,
    ) -> Option<Self> {
        let mut options = Reader::new(options);
        let sheet = Self {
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
            grid: Grid::blank(board.width, board.height),
            rules: Rules { maze: None, ..game.rules() },
            seed: 0,
        };
        if let Some(level) = game.level() {
            sheet.grid.tiles = level
                .drawing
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

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The way in which its snake starts.
    pub fn heading(&self) -> Direction {
        let heading = |level: Level| level.board.direction(level.body[1], level.body[0]);
        self.level().and_then(heading).unwrap_or(Direction::Right)
    }

    /// The level that it plays as.
    pub fn level(&self) -> Option<Level> {
        Level::parse(&self.level_text("")).ok()
    }

    /// The line of options in a level's text.
    pub(in crate::editor) fn options(&self) -> Query {
        let options = self.rules.write(Query::default());
        if self.seed == 0 { options } else { options.with("seed", &self.seed.to_string()) }
    }

    /// A lone portal or lock plays as food, and a lone key as floor.
    fn level_text(&self, name: &str) -> String {
        let as_played = |(cell, &tile): (usize, &Tile)| match tile {
            _ if !problems::is_unpaired(&self.grid, cell) => tile,
            Tile::Key(_) => Tile::Floor,
            _ => Tile::Food,
        };
        let tiles: Vec<_> = self.grid.tiles.iter().enumerate().map(as_played).collect();
        let needs_goal = self.rules.goal.is_none() && !tiles.iter().any(|tile| tile.is_food());
        let options = self.options().with_number("goal", needs_goal.then_some(USUAL_GOAL));
        let row_text = |row: &[Tile]| row.iter().map(|tile| char::from(tile.symbol())).collect();
        let rows: Vec<String> = tiles.chunks(self.grid.width).map(row_text).collect();
        format!("{name}\n{options}\n{}", rows.join("\n"))
    }

    /// A piece of a pair completes one that is open, or else begins the next. `None` once all are used.
    fn next_tile(&self, brush: Brush) -> Option<Tile> {
        let count = |tile| self.grid.cells_with(tile).len();
        let is_free = |&tile: &Tile| match tile {
            Tile::Portal(_) => count(tile) < 2,
            Tile::Key(_) | Tile::Lock(_) => count(tile) == 0,
            _ => true,
        };
        let begins_a_pair = |tile: &Tile| tile.partner().is_some_and(|partner| count(partner) == 0);
        brush.tiles().into_iter().filter(is_free).min_by_key(begins_a_pair)
    }

    fn erase(&mut self, is_erased: fn(Tile) -> bool) {
        for tile in self.grid.tiles.iter_mut().filter(|tile| is_erased(**tile)) {
            *tile = Tile::Floor;
        }
    }

    fn drawn_tiles(&self) -> usize {
        self.grid.tiles.iter().filter(|&&tile| tile != Tile::Floor).count()
    }

    /// Puts the snake on bare floor, at or after its usual place. Only where there is none does it take
    /// the place of other tiles.
    fn reset_snake(&mut self) {
        self.erase(Tile::is_snake);
        let (usual, area) =
            (self.grid.board().cell(3, self.grid.height() / 2), self.grid.tiles.len());
        let has_room = |&head: &usize| {
            self.grid.tiles[head] == Tile::Floor
                && self.room_for_snake(head, Direction::Right).is_some()
        };
        let head = (usual..area).chain(0..usual).find(has_room).unwrap_or_else(|| {
            self.grid.tiles[usual - 2..usual].fill(Tile::Floor);
            usual
        });
        self.place_snake(head, Direction::Right);
    }

    /// Does nothing where there is no room.
    fn place_snake(&mut self, head: usize, heading: Direction) {
        let Some(cells) = self.room_for_snake(head, heading) else { return };
        self.erase(Tile::is_snake);
        for (cell, tile) in cells.into_iter().zip([Tile::Head, Tile::Body, Tile::Body]) {
            self.grid.tiles[cell] = tile;
        }
    }

    /// Its cells, head first. It turns clockwise from `heading` until its body covers nothing.
    fn room_for_snake(&self, head: usize, heading: Direction) -> Option<[usize; 3]> {
        let board = self.grid.board();
        let is_bare = |&cell: &usize| {
            self.grid.tiles[cell] == Tile::Floor || self.grid.tiles[cell].is_snake()
        };
        (0..Direction::VARIANTS.len()).find_map(|quarters| {
            let back = heading.turned(quarters).opposite();
            let neck = board.neighbour(head, back).filter(is_bare)?;
            Some([head, neck, board.neighbour(neck, back).filter(is_bare)?])
        })
    }
}

impl Draft<SnakeSheet> {
    /// A copy of the level or the maze that these options play.
    pub fn of_snake(config: &Config) -> Self {
        let name = match &config.mode {
            Mode::Level(source) => clean_name(&source.level().name),
            _ => String::new(),
        };
        Self { name, sheets: vec![Rc::new(SnakeSheet::copy_of(&SnakeGame::new(config, 1, 0)))] }
    }
}
