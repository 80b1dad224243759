//! How direct the way to each food was. It tells how well a round went, and nothing of its route.

use strum::IntoStaticStr;

use crate::engine::Game;
use crate::games::snake::{Cell, Kind, SnakeGame};
use crate::replay::{Replay, Simulation};

/// A way may be this many moves over the shortest, and still be direct: one step aside and back.
const SLACK: usize = 2;
/// Poison takes points away, so a round can have more meals than any goal. A row has room for these.
const MOST_SQUARES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Directness {
    Direct,
    /// Up to twice as long as a direct way.
    Detour,
    Roundabout,
}

impl Directness {
    fn of(moves: usize, fewest: usize) -> Self {
        match fewest + SLACK {
            direct if moves <= direct => Self::Direct,
            direct if moves <= 2 * direct => Self::Detour,
            _ => Self::Roundabout,
        }
    }

    pub fn emoji(self) -> char {
        match self {
            Self::Direct => '🟩',
            Self::Detour => '🟨',
            Self::Roundabout => '🟥',
        }
    }
}

/// One for each food that was eaten, and none in another game. The way to a food goes by the key or the
/// gold that was taken before it.
pub fn squares(replay: &Replay) -> Vec<Directness> {
    let Ok(config) = replay.read_config::<SnakeGame>() else { return Vec::new() };
    let mut simulation = Simulation::<SnakeGame>::new(&config, replay.rules, replay.seed);
    let mut squares = Vec::new();
    let (mut at_last_prize, mut moves_at_last_food, mut fewest) = (simulation.game.clone(), 0, 0);
    while squares.len() < MOST_SQUARES
        && let Some(input) = simulation.next_in(&replay.inputs)
    {
        simulation.step(input, &mut Vec::new());
        let (game, body) = (&simulation.game, simulation.game.body());
        let Some(item) = body.eaten.filter(|item| !item.kind.is_hazard()) else { continue };
        // A fatal move leaves the meal before it on record.
        if game.loss().is_some() {
            break;
        }
        fewest += fewest_moves(&at_last_prize, item.cell);
        at_last_prize = game.clone();
        if item.kind == Kind::Food {
            squares.push(Directness::of(body.moves - moves_at_last_food, fewest));
            (moves_at_last_food, fewest) = (body.moves, 0);
        }
    }
    squares
}

/// Around walls, hazards and the snake's own body.
fn fewest_moves(game: &SnakeGame, to: Cell) -> usize {
    let (board, head, times) = (game.board(), game.body().head(), game.clear_times());
    let moves_to = board.flood(head, |cell, moves| cell == to || times[cell] <= moves);
    moves_to[to].unwrap_or(board.distance(head, to))
}
