//! What would keep a Snake level from playing as it is drawn.

use super::{SheetKind, Tile};
use crate::editor::{Grid, Problem, ProblemKind};
use crate::games::snake::Edges;

pub fn find(grid: &Grid<Tile>, edges: Edges, sheet_kind: SheetKind) -> Vec<Problem> {
    let is_in_reach = reach(grid, edges);
    let problem = |(cell, &tile): (usize, &Tile)| {
        let must_be_reached = tile.is_food() || matches!(tile, Tile::Key(_) | Tile::Flag);
        let kind = if !tile.suits(sheet_kind) {
            match sheet_kind {
                SheetKind::Level => ProblemKind::OnlyInPuzzles,
                SheetKind::Puzzle => ProblemKind::NotInPuzzles,
            }
        } else if is_unpaired(grid, cell) {
            ProblemKind::Unpaired
        } else if must_be_reached && !is_in_reach[cell] {
            ProblemKind::OutOfReach
        } else {
            return None;
        };
        Some(Problem { kind, cell: Some(cell) })
    };
    grid.tiles.iter().enumerate().filter_map(problem).collect()
}

pub fn is_unpaired(grid: &Grid<Tile>, cell: usize) -> bool {
    grid.tiles[cell].partner().is_some() && partner_of(grid, cell).is_none()
}

fn partner_of(grid: &Grid<Tile>, cell: usize) -> Option<usize> {
    grid.cells_with(grid.tiles[cell].partner()?).into_iter().find(|&other| other != cell)
}

/// Whether the head can get to each cell: through portals, and through a lock once it has its key.
fn reach(grid: &Grid<Tile>, edges: Edges) -> Vec<bool> {
    let mut board = grid.board();
    board.wraps = edges == Edges::Wrap;
    let mut is_reached = vec![false; board.area()];
    let mut next = grid.cells_with(Tile::Head);
    while let Some(cell) = next.pop() {
        let (tile, partner) = (grid.tiles[cell], partner_of(grid, cell));
        let is_locked =
            matches!(tile, Tile::Lock(_)) && partner.is_some_and(|key| !is_reached[key]);
        if is_reached[cell] || tile == Tile::Wall || is_locked {
            continue;
        }
        is_reached[cell] = true;
        next.extend(board.neighbours(cell));
        match tile {
            Tile::Portal(_) => next.extend(partner),
            Tile::Key(_) => next.extend(
                partner.filter(|&lock| board.neighbours(lock).any(|beside| is_reached[beside])),
            ),
            _ => {}
        }
    }
    is_reached
}
