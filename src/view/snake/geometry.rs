//! Cells and directions as vectors.

use glam::IVec2;

use crate::engine::Direction;
use crate::games::snake::{Board, Cell};

pub fn position(board: &Board, cell: Cell) -> IVec2 {
    let (x, y) = board.position(cell);
    IVec2::new(x as i32, y as i32)
}

pub fn unit(direction: Direction) -> IVec2 {
    let (x, y) = direction.offset();
    IVec2::new(x as i32, y as i32)
}
