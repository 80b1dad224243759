//! The level or the puzzle that a sheet plays as.

use super::problems;
use super::sheet::SnakeSheet;
use super::tile::{SheetKind, Tile};
use crate::engine::{Design, DesignVersion};
use crate::games::snake::puzzle::Puzzle;
use crate::games::snake::{Level, Rules, Twist};
use crate::route::Query;

/// The goal of a level that has neither a goal nor drawn food.
const USUAL_GOAL: usize = 10;

impl SnakeSheet {
    /// For a puzzle, this leaves out the pieces that only puzzles have.
    pub fn level(&self) -> Option<Level> {
        Level::parse(&self.text("", SheetKind::Level)).ok()
    }

    /// `None` for a level, and for a puzzle that has neither food nor a flag.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self.kind {
            SheetKind::Level => None,
            SheetKind::Puzzle => Puzzle::parse(&self.text("", SheetKind::Puzzle)).ok(),
        }
    }

    /// `None` if there is nothing to play.
    pub(super) fn design(&self, name: &str) -> Option<Design> {
        let version = match self.kind {
            SheetKind::Level => DesignVersion::Level,
            SheetKind::Puzzle => self.puzzle().and(Some(DesignVersion::Puzzle))?,
        };
        Some(Design::new(version, self.text(name, self.kind).as_bytes()))
    }

    /// A lone portal or lock plays as food, a lone gate as a wall, and whatever else cannot play as floor.
    fn text(&self, name: &str, kind: SheetKind) -> String {
        let as_played = |(cell, &tile): (usize, &Tile)| match tile {
            _ if !tile.suits(kind) => Tile::Floor,
            _ if !problems::is_unpaired(&self.grid, cell) => tile,
            Tile::Key(_) | Tile::Plate(_) => Tile::Floor,
            Tile::Gate(_) => Tile::Wall,
            _ => Tile::Food,
        };
        let tiles: Vec<_> = self.grid.tiles.iter().enumerate().map(as_played).collect();
        let Rules { edges, twists, goal, .. } = self.rules;
        let options = match kind {
            SheetKind::Level => {
                let needs_goal = goal.is_none() && !tiles.iter().any(|tile| tile.is_food());
                self.level_options().with_number("goal", needs_goal.then_some(USUAL_GOAL))
            }
            SheetKind::Puzzle => Rules { edges, twists: twists & Twist::Flip, ..Rules::PLAIN }
                .write(Query::default()),
        };
        let row_text = |row: &[Tile]| row.iter().map(|tile| char::from(tile.symbol())).collect();
        let rows: Vec<String> = tiles.chunks(self.grid.width).map(row_text).collect();
        format!("{name}\n{options}\n{}", rows.join("\n"))
    }
}
