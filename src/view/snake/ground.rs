//! The floor and the walls as SVG paths in which a cell is 100 wide.

use std::fmt::Write;

use crate::games::snake::Board;

/// A line along each row. With a thick, dashed stroke they make a chessboard.
pub fn chessboard(board: &Board) -> String {
    let row = |y: usize| format!("M{} {}H{}", y % 2 * 100, y * 100 + 50, board.width * 100);
    (0..board.height).map(row).collect()
}

/// Lines through the middle of the walls, and a square wherever four of them meet. With a thick stroke
/// and a fill, walls that touch become one shape.
pub fn walls(board: &Board) -> String {
    let is_wall = |x, y| x < board.width && y < board.height && board.is_wall(board.cell(x, y));
    let mut path = String::new();
    for cell in (0..board.area()).filter(|&cell| board.is_wall(cell)) {
        let (x, y) = board.position(cell);
        let lines: &[&str] = match (is_wall(x + 1, y), is_wall(x, y + 1)) {
            (true, true) if is_wall(x + 1, y + 1) => &["h100v100h-100z"],
            (true, true) => &["h100", "v100"],
            (true, false) => &["h100"],
            (false, true) => &["v100"],
            (false, false) => &["h.1"],
        };
        for line in lines {
            write!(path, "M{} {}{line}", x * 100 + 50, y * 100 + 50).ok();
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::snake::Cell;

    fn walls_of(cells: &[Cell]) -> String {
        let mut board = Board::open(5, 5, true);
        cells.iter().for_each(|&cell| board.add_wall(cell));
        walls(&board)
    }

    #[test]
    fn walls_join_side_by_side_but_not_at_a_corner_or_across_an_edge() {
        assert_eq!(walls_of(&[0, 1]), "M50 50h100M150 50h.1");
        assert_eq!(walls_of(&[0, 6]), "M50 50h.1M150 150h.1");
        assert_eq!(walls_of(&[4, 5]), "M450 50h.1M50 150h.1");
    }

    #[test]
    fn a_thick_block_is_filled_and_the_inside_of_a_bend_is_not() {
        assert!(walls_of(&[0, 1, 5, 6]).starts_with("M50 50h100v100h-100z"));
        assert!(!walls_of(&[0, 1, 5]).contains('z'));
    }
}
