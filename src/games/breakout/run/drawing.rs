//! A drawing as a wall. Its symbols are those of a level file, and `O` is a part of a boss's eye.

use glam::DVec2;

use crate::games::breakout::{Brick, BrickKind, Layout, Wall};

const LAYOUT: Layout = Layout { cell: DVec2::new(40.0, 20.0), columns: 10 };
/// Of one brick.
const MOST_HITS: u8 = 4;
/// The room over a wall, for a ball that gets behind it.
pub const HEADROOM: f64 = 70.0;

/// Rows get tougher from the top down, until the wall takes at least `hits`. So any drawing is about as
/// much work as any other in its place in a run.
pub fn wall(drawing: &str, hits: u32) -> Wall {
    let brick = |symbol| match symbol {
        b'O' => Some(Brick::new(BrickKind::Eye, 1)),
        _ => Brick::from_symbol(symbol),
    };
    let mut cells = Vec::from_iter(drawing.lines().flat_map(str::bytes).map(brick));
    let is_plain = |brick: &Brick| brick.kind == BrickKind::Plain;
    let mut total = cells.iter().flatten().filter(|brick| brick.is_breakable()).count() as u32;
    for _ in 1..MOST_HITS {
        for row in cells.chunks_mut(LAYOUT.columns) {
            if total >= hits {
                break;
            }
            for brick in row.iter_mut().flatten().filter(|brick| is_plain(brick)) {
                brick.hits += 1;
                total += 1;
            }
        }
    }
    let mut wall = Wall::new(LAYOUT, cells);
    wall.origin.y = HEADROOM;
    wall
}
