//! Drawing a Breakout level, and turning a draft into the set that is played.

use std::rc::Rc;

use super::{BrickSymbol, Brush, Tile, problems};
use crate::editor::sheet::clean_name;
use crate::editor::{Coverage, Draft, Grid, Problem, Remark, Sheet};
use crate::engine::{Design, DesignVersion};
use crate::games::breakout::levels::{self, COLUMNS, Level, LevelSet, ROWS};
use crate::games::breakout::{Campaign, MOST_MADE_LEVELS, ModeName, Pickup};
use crate::route::{EditorGame, Named, Query};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BreakoutSheet {
    pub name: String,
    pub author: String,
    grid: Grid<Tile>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Name(String),
    Author(String),
}

impl Default for BreakoutSheet {
    fn default() -> Self {
        Self { name: String::new(), author: String::new(), grid: Grid::blank(COLUMNS, ROWS) }
    }
}

impl Sheet for BreakoutSheet {
    const GAME: EditorGame = EditorGame::Breakout;
    const MOST_IN_A_DRAFT: usize = MOST_MADE_LEVELS;
    const ERASER: Brush = Brush::Eraser;

    type Tile = Tile;
    type Brush = Brush;
    type Setting = Setting;

    fn brushes() -> Vec<Brush> {
        let bricks =
            |symbols: &'static str| symbols.bytes().filter_map(BrickSymbol::new).map(Brush::Brick);
        let pickups = Pickup::ALL.map(|(_, pickup)| Brush::Pickup(Some(pickup)));
        let (plain, special) = (bricks("defghijk"), bricks("abcvxyz*!#@E"));
        plain
            .chain([Brush::Eraser])
            .chain(special)
            .chain([Brush::Pickup(None)])
            .chain(pickups)
            .collect()
    }

    fn sample(brush: Brush) -> Tile {
        Tile::default().painted(brush)
    }

    fn coverage(_: Brush) -> Coverage {
        Coverage::Many
    }

    fn link(name: &str, sheets: &[Rc<Self>]) -> Option<Query> {
        let design = Design::new(
            DesignVersion::Level,
            &LevelSet::new(name.into(), playable_levels(sheets))?.to_bytes(),
        );
        Some(design.write(Query::default().with("mode", ModeName::Campaign.name())))
    }

    fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    fn paint(&mut self, cell: usize, brush: Brush) -> Option<Remark> {
        self.grid.tiles[cell] = self.grid.tiles[cell].painted(brush);
        None
    }

    fn set(&mut self, setting: Setting) -> Option<Remark> {
        match setting {
            Setting::Name(name) => self.name = clean_name(&name),
            Setting::Author(author) => self.author = clean_name(&author),
        }
        None
    }

    fn problems(&self) -> Vec<Problem> {
        problems::find(&self.grid)
    }

    fn fills_alike(one: Tile, other: Tile) -> bool {
        one.brick() == other.brick()
    }

    fn next_blank(&self) -> Self {
        Self { author: self.author.clone(), ..Self::default() }
    }
}

impl BreakoutSheet {
    /// `None` unless they fill a level.
    pub(in crate::editor) fn from_symbols(
        name: &str,
        author: &str,
        symbols: impl Iterator<Item = (u8, u8)>,
    ) -> Option<Self> {
        let grid = Grid { width: COLUMNS, tiles: symbols.map(Tile::from_symbols).collect() };
        (grid.tiles.len() == COLUMNS * ROWS).then(|| Self {
            name: clean_name(name),
            author: clean_name(author),
            grid,
        })
    }

    /// The level that it plays as.
    pub fn level(&self) -> Level {
        let (bricks, bonuses) = self.grid.tiles.iter().map(|tile| tile.symbols()).unzip();
        Level::new(&self.author, &self.name, bricks, bonuses)
    }
}

impl Draft<BreakoutSheet> {
    /// A copy of a made set, or else of the chosen level.
    pub fn of_breakout(campaign: &Campaign) -> Self {
        let (set, first) = (&campaign.set, campaign.first_level);
        let (name, levels) = if campaign.is_made() {
            (&set.name, &set.levels[..])
        } else {
            (&set.levels[first].name, &set.levels[first..=first])
        };
        let copy = |level: &Level| {
            BreakoutSheet::from_symbols(&level.name, &level.author, level.symbols())
                .unwrap_or_default()
        };
        Self { name: clean_name(name), sheets: levels.iter().map(copy).map(Rc::new).collect() }
    }

    /// As a file of LBreakout2's.
    pub fn export(&self) -> String {
        levels::write(&playable_levels(&self.sheets))
    }
}

fn playable_levels(sheets: &[Rc<BreakoutSheet>]) -> Vec<Level> {
    sheets.iter().map(|sheet| sheet.level()).filter(Level::is_playable).collect()
}
