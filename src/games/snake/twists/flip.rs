//! Eating swaps the head and the tail.

use super::TwistHooks;
use crate::games::snake::body::Step;
use crate::games::snake::{Body, Item, SnakeGame};

/// Milliseconds for the player's eyes to find the new head.
const PAUSE: u32 = 350;

pub struct Flip;

impl TwistHooks for Flip {
    fn pause(&self, game: &SnakeGame) -> u32 {
        if game.body().has_swapped_ends() { PAUSE } else { 0 }
    }

    fn on_eat(&self, game: &mut SnakeGame, item: Item) {
        if !item.kind.grows() {
            return;
        }
        reverse(&mut game.bodies[0]);
        // A tail may point at a wall, and the player has had no time to turn.
        let body = game.body();
        let way_out = body.ways().into_iter().find(|&way| game.safe_step(body, way).is_some());
        game.bodies[0].heading = way_out.unwrap_or(body.heading);
    }
}

fn reverse(body: &mut Body) {
    // Each cell is now entered from the one that it was left for.
    let backwards = |index: usize| Step {
        from: body.cells[index],
        heading: body.trail[index].heading.opposite(),
        ate: false,
    };
    body.trail = (0..body.length() - 1).rev().chain([0]).map(backwards).collect();
    body.cells.make_contiguous().reverse();
    body.heading = body.trail[0].heading;
    body.is_fresh = true;
}
