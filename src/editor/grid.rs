//! A rectangle of tiles.

use crate::games::snake::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<Tile> {
    pub width: usize,
    /// Row by row.
    pub tiles: Vec<Tile>,
}

impl<Tile: Copy + Default + Eq> Grid<Tile> {
    pub(super) fn blank(width: usize, height: usize) -> Self {
        Self { width, tiles: vec![Tile::default(); width * height] }
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// An empty board of this size, for its geometry.
    pub fn board(&self) -> Board {
        Board::open(self.width, self.height(), false)
    }

    pub(super) fn cells_with(&self, tile: Tile) -> Vec<usize> {
        (0..self.tiles.len()).filter(|&cell| self.tiles[cell] == tile).collect()
    }

    /// The same place, counted from the other side.
    pub(super) fn mirrored(&self, cell: usize) -> usize {
        cell - cell % self.width + self.width - 1 - cell % self.width
    }

    /// The cells that are joined to this one, and whose tiles are `alike`.
    pub(super) fn region(&self, cell: usize, alike: fn(Tile, Tile) -> bool) -> Vec<usize> {
        let moves_to =
            self.board().flood(cell, |other, _| alike(self.tiles[cell], self.tiles[other]));
        (0..self.tiles.len()).filter(|&other| moves_to[other].is_some()).collect()
    }

    /// The cells of a straight line, without its start.
    pub(super) fn line(&self, from: usize, to: usize) -> Vec<usize> {
        let board = self.board();
        let ((x0, y0), (x1, y1)) = (board.position(from), board.position(to));
        let steps = x0.abs_diff(x1).max(y0.abs_diff(y1));
        let along = |start, end, step| (start * (steps - step) + end * step + steps / 2) / steps;
        (1..=steps).map(|step| board.cell(along(x0, x1, step), along(y0, y1, step))).collect()
    }

    /// Keeps the top left corner.
    pub(super) fn resize(&mut self, width: usize, height: usize) {
        let mut resized = Self::blank(width, height);
        for (new, old) in resized.tiles.chunks_mut(width).zip(self.tiles.chunks(self.width)) {
            let kept = width.min(self.width);
            new[..kept].copy_from_slice(&old[..kept]);
        }
        *self = resized;
    }
}
