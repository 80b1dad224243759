//! Every so many returns, the lowest brick of each column takes the ball's hit.

use super::{Card, Family, Held, PerkHooks};
use crate::engine::Cue;
use crate::games::breakout::run::state::Hit;
use crate::games::breakout::run::{Goal, Mark, Run};

/// Steps: the time that the wave takes to rise to the wall.
const DELAY: u32 = 20;

pub struct Quake;

impl PerkHooks for Quake {
    fn card(&self) -> Card {
        Card {
            family: Family::Heavy,
            numbers: [9, 7, 5, 4, 3, 2],
            goal: Some(Goal(Mark::CleanWalls, 4)),
        }
    }

    fn on_return(&self, run: &mut Run, held: Held, _: usize) {
        if !run.counts_up(held) {
            return;
        }
        let columns = run.wall.layout.columns;
        for column in 0..columns {
            let lowest = run.targets().rfind(|cell| cell % columns == column);
            if let Some(cell) = lowest {
                let hit = Hit { cell, damage: run.stats.damage, by: Some(held.perk) };
                run.hit_later(hit, DELAY + column as u32);
            }
        }
        run.cue(Cue::Quake, run.paddle.centre);
    }
}
