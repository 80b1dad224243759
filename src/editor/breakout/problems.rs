//! What would keep a Breakout level from playing as it is drawn.

use super::Tile;
use crate::editor::{Grid, Problem, ProblemKind};
use crate::games::breakout::{Brick, BrickKind, Effect, Pickup};

pub fn find(grid: &Grid<Tile>) -> Vec<Problem> {
    let is_breakable = |tile: &Tile| tile.brick().is_some_and(Brick::is_breakable);
    if !grid.tiles.iter().any(is_breakable) {
        return vec![Problem { kind: ProblemKind::NothingToBreak, cell: None }];
    }
    let is_in_reach = reach(grid);
    let problem = |(cell, tile): (usize, &Tile)| {
        let can_drop = match tile.brick() {
            Some(brick) => brick.yields_to_energy(),
            None => around(grid, cell).any(|near| is(grid.tiles[near], BrickKind::Growing)),
        };
        let kind = if is_breakable(tile) && !is_in_reach[cell] {
            ProblemKind::OutOfReach
        } else if tile.pickup.is_some() && !can_drop {
            ProblemKind::NeverDrops
        } else {
            return None;
        };
        Some(Problem { kind, cell: Some(cell) })
    };
    grid.tiles.iter().enumerate().filter_map(problem).collect()
}

fn is(tile: Tile, kind: BrickKind) -> bool {
    tile.brick().is_some_and(|brick| brick.kind == kind)
}

/// The cell and the eight that touch it.
fn around(grid: &Grid<Tile>, cell: usize) -> impl Iterator<Item = usize> {
    let board = grid.board();
    (0..9).filter_map(move |place| board.shifted(cell, (place % 3 - 1, place / 3 - 1)))
}

/// Whether a ball or a blast can get to each cell. Steel gives way once an energy ball is in reach.
fn reach(grid: &Grid<Tile>) -> Vec<bool> {
    let gives_energy = |tile: &Tile| {
        tile.brick().is_some()
            && matches!(tile.pickup, Some(Pickup::Timed(Effect::Energy) | Pickup::Random))
    };
    let mut without_energy = grid.tiles.iter().zip(flood(grid, false));
    flood(grid, without_energy.any(|(tile, is_reached)| is_reached && gives_energy(tile)))
}

fn flood(grid: &Grid<Tile>, has_energy: bool) -> Vec<bool> {
    let board = grid.board();
    let gives_way = |brick: Brick| brick.is_breakable() || has_energy && brick.yields_to_energy();
    let mut is_reached = vec![false; board.area()];
    let mut next: Vec<_> = (board.area() - board.width..board.area()).collect();
    while let Some(cell) = next.pop() {
        if is_reached[cell] || !grid.tiles[cell].brick().is_none_or(gives_way) {
            continue;
        }
        is_reached[cell] = true;
        next.extend(board.neighbours(cell));
        if is(grid.tiles[cell], BrickKind::Explosive) {
            next.extend(around(grid, cell).filter(|&near| grid.tiles[near].brick().is_some()));
        }
    }
    is_reached
}
