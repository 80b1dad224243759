//! Only the cells near the head and the food's cross are lit. The fog lifts when the round ends.

use super::Effect;
use crate::games::snake::Snake;
use crate::games::snake::picture::{Light, Look};

/// Squares of the distance from the head, in cells.
const LIT: usize = 10;
const DIM: usize = 20;

pub struct Fog;

impl Effect for Fog {
    fn on_paint(&self, world: &Snake, looks: &mut [Look]) {
        if world.outcome.is_some() {
            return;
        }
        for (cell, look) in looks.iter_mut().enumerate().filter(|(_, look)| !look.in_cross) {
            let (across, down) = world.board.gap(world.body().head(), cell);
            look.light = match across * across + down * down {
                ..=LIT => Light::Lit,
                ..=DIM => Light::Dim,
                _ => Light::Dark,
            };
        }
    }
}
