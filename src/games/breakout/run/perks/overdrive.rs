//! The ball is faster, hits harder, and scores more.

use super::{Card, Contact, Family, Held, PerkHooks};
use crate::games::breakout::run::{Goal, Mark, Run, Stats};

const SPEED: f64 = 1.05;

pub struct Overdrive;

impl PerkHooks for Overdrive {
    fn card(&self) -> Card {
        Card {
            family: Family::Gamble,
            numbers: [30, 60, 90, 120, 150, 180],
            goal: Some(Goal(Mark::Points, 150_000)),
        }
    }

    fn change_stats(&self, _: &Run, held: Held, stats: &mut Stats) {
        stats.speed *= SPEED;
        stats.damage += 1;
        stats.points_percent += held.number;
    }

    fn on_contact(&self, run: &mut Run, held: Held, _: Contact) {
        run.fire(held);
    }
}
