//! How a snake has died, and by whose doing. No rule depends on it.

use crate::engine::{LossCause, Seat};
use crate::games::snake::{Body, Cell, SnakeGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fall {
    /// It ran into that snake's body, or that body left it no way out.
    CutOff(Seat),
    HeadOn(Seat),
    Wall,
    OwnBody,
}

impl Fall {
    /// Of a snake that has died on the last move. `moved` are the snakes that were alive before it.
    pub(super) fn of(game: &SnakeGame, victim: Seat, moved: &[Seat]) -> Self {
        let (board, bodies, body) = (game.board(), game.bodies(), &game.bodies()[victim]);
        let others = || moved.iter().copied().filter(|&seat| seat != victim);
        let other_on = |cell: Cell| others().find(|&seat| bodies[seat].cells.contains(&cell));
        let is_taken =
            |cell| board.is_wall(cell) || body.cells.contains(&cell) || other_on(cell).is_some();
        let boxed_in_by = || {
            let is_boxed_in = board.neighbours(body.head()).all(is_taken);
            board.neighbours(body.head()).find_map(other_on).filter(|_| is_boxed_in)
        };
        match body.killed_by {
            Some(LossCause::Rival) => {
                let head_on = others().find(|&seat| met_head_on(body, &bodies[seat]));
                head_on
                    .map(Self::HeadOn)
                    .or(body.fatal.and_then(other_on).map(Self::CutOff))
                    .unwrap_or(Self::Wall)
            }
            Some(LossCause::OwnBody) => boxed_in_by().map_or(Self::OwnBody, Self::CutOff),
            _ => boxed_in_by().map_or(Self::Wall, Self::CutOff),
        }
    }
}

/// Whether both went for one cell, or each for the other's head. A dead snake has not moved.
fn met_head_on(victim: &Body, other: &Body) -> bool {
    let (from, to) = match other.fatal {
        Some(fatal) => (other.head(), fatal),
        None => (other.cells[1], other.head()),
    };
    to != from && (victim.fatal == Some(to) || victim.fatal == Some(from) && to == victim.head())
}
