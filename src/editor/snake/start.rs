//! Placing the snake on a sheet, and changing its length.

use strum::VariantArray;

use super::sheet::SnakeSheet;
use super::tile::Tile;
use crate::editor::Remark;
use crate::engine::Direction;
use crate::games::snake::Body;

impl SnakeSheet {
    /// Puts the head on `cell`, or turns it if it is there.
    pub(super) fn move_start(&mut self, cell: usize) -> Option<Remark> {
        let (heading, before) = (self.heading(), self.grid.clone());
        let is_on_head = before.tiles[cell] == Tile::Head;
        self.place_snake(cell, if is_on_head { heading.turned(1) } else { heading });
        if self.grid == before {
            return Some(Remark::NoRoomForSnake);
        }
        (before.cells_with(Tile::Body).len() >= Body::SHORTEST).then_some(Remark::TailLost)
    }

    /// The new cell may touch the tail alone, since a level's text gives the body no order of its own.
    pub(super) fn lengthen_snake(&mut self, cell: usize) -> Option<Remark> {
        let level = self.level()?;
        let touched = level.board.neighbours(cell).filter(|beside| level.body.contains(beside));
        if self.grid.tiles[cell] == Tile::Floor && touched.eq(level.body.last().copied()) {
            self.grid.tiles[cell] = Tile::Body;
        }
        (!self.grid.tiles[cell].is_snake()).then_some(Remark::NotBesideTail)
    }

    /// Does nothing unless `cell` is the tail of a snake that can spare it.
    pub(super) fn shorten_snake(&mut self, cell: usize) {
        let Some(level) = self.level() else { return };
        if level.body.len() > Body::SHORTEST && level.body.last() == Some(&cell) {
            self.grid.tiles[cell] = Tile::Floor;
        }
    }

    /// Puts the snake on bare floor, at or after its usual place. Only where there is none does it take
    /// the place of other tiles.
    pub(super) fn reset_snake(&mut self) {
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
    pub(super) fn place_snake(&mut self, head: usize, heading: Direction) {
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
