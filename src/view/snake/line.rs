//! Cells as SVG paths in which a cell is 100 wide.

use glam::IVec2;

use super::geometry::{position, unit};
use crate::games::snake::{Board, Cell};

/// A line through the cells. It runs out to an edge that it crosses, and breaks at a portal.
pub fn line(board: &Board, cells: impl IntoIterator<Item = Cell>) -> String {
    let mut path = String::new();
    let mut add = |command, IVec2 { x, y }| path.push_str(&format!("{command}{x} {y}"));
    let mut last = None;
    for cell in cells {
        let to = centre(board, cell);
        match last.and_then(|last| Some((centre(board, last), board.direction(last, cell)?))) {
            Some((from, way)) if from + unit(way) * 100 != to => {
                add('L', from + unit(way) * 50);
                add('M', to - unit(way) * 50);
            }
            Some(_) => {}
            None => add('M', to),
        }
        add('L', to);
        last = Some(cell);
    }
    path
}

/// With a thick, round stroke, each is a dot.
pub fn dots(board: &Board, cells: impl IntoIterator<Item = Cell>) -> String {
    let centres = cells.into_iter().map(|cell| centre(board, cell));
    centres.map(|IVec2 { x, y }| format!("M{x} {y}h0")).collect()
}

pub fn centre(board: &Board, cell: Cell) -> IVec2 {
    position(board, cell) * 100 + 50
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_runs_out_to_an_edge_and_breaks_at_a_portal() {
        let board = Board::open(5, 5, true);
        assert_eq!(line(&board, [3, 4, 0]), "M350 50L350 50L450 50L500 50M0 50L50 50");
        assert_eq!(line(&board, [0, 12]), "M50 50L50 50M250 250L250 250");
    }
}
