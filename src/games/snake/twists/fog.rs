//! Only the cells near the head and the food's cross are lit. The fog lifts when the round ends.

use super::Effect;
use crate::games::snake::Snake;
use crate::games::snake::picture::{Light, Look};

/// Where each begins, as the square of the distance from the head, in cells.
const DIM: usize = 11;
const DARK: usize = 21;

pub struct Fog;

impl Effect for Fog {
    fn on_paint(&self, world: &Snake, looks: &mut [Look]) {
        if world.outcome.is_some() {
            return;
        }
        for (cell, look) in looks.iter_mut().enumerate().filter(|(_, look)| !look.in_cross) {
            let (across, down) = world.board.gap(world.body().head(), cell);
            look.light = match across * across + down * down {
                ..DIM => Light::Lit,
                DIM..DARK => Light::Dim,
                DARK.. => Light::Dark,
            };
        }
    }
}
