//! Eating swaps the head and the tail.

use super::Effect;
use crate::games::snake::body::Step;
use crate::games::snake::{Body, Item, Snake};

/// Milliseconds for the player's eyes to find the new head.
const PAUSE: u32 = 350;

pub struct Flip;

impl Effect for Flip {
    fn pause(&self, world: &Snake) -> u32 {
        if world.body().has_swapped_ends() { PAUSE } else { 0 }
    }

    fn on_eat(&self, world: &mut Snake, item: Item) {
        if !item.kind.grows() {
            return;
        }
        reverse(&mut world.bodies[0]);
        // A tail may point at a wall, and the player has had no time to turn.
        let body = world.body();
        let way_out = body.ways().into_iter().find(|&way| world.safe_step(body, way).is_some());
        world.bodies[0].heading = way_out.unwrap_or(body.heading);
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
