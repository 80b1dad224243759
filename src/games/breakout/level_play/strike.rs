//! What a hit does to the wall.

use glam::DVec2;

use super::LevelPlay;
use crate::engine::{Cue, Event};
use crate::games::breakout::brick::COLOURS;
use crate::games::breakout::{Brick, BrickKind, Effect, Pickup};

const SHOWER: Pickup = Pickup::Points(1000);

#[derive(Clone, Copy, Default)]
pub(super) struct Force {
    pub energy: bool,
    pub explosive: bool,
}

impl LevelPlay {
    /// Returns whether the brick took any damage.
    pub(super) fn strike(
        &mut self,
        cell: usize,
        force: Force,
        at: DVec2,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(brick) = self.wall.cells()[cell] else { return false };
        let yields = brick.is_breakable() || force.energy && brick.yields_to_energy();
        let cue = if !yields {
            Cue::Bounce
        } else if brick.hits > 1 && !force.energy && !force.explosive {
            self.wall.crack(cell, brick);
            self.award_hit();
            Cue::Crack
        } else {
            self.destroy(cell, force.explosive);
            if force.explosive || brick.kind == BrickKind::Explosive {
                Cue::Blast
            } else {
                Cue::Break
            }
        };
        events.push(Event { tint: Some(brick.tint()), ..self.event(cue, at) });
        yields
    }

    fn award_hit(&mut self) {
        self.award(self.tuning.points_per_hit * self.multiplier);
        self.tally.best_multiplier = self.tally.best_multiplier.max(self.multiplier);
    }

    fn destroy(&mut self, first: usize, explosive: bool) {
        let mut doomed = vec![first];
        let mut seeds = Vec::new();
        while let Some(cell) = doomed.pop() {
            let Some(brick) = self.wall.cells()[cell] else { continue };
            self.wall.set(cell, None);
            self.award_hit();
            self.multiplier = (self.multiplier + 1).min(self.tuning.top_multiplier);
            if let Some(pickup) =
                brick.bonus.or(self.powers.has(Effect::GoldShower).then_some(SHOWER))
            {
                self.powers.release(pickup, self.wall.centre(cell));
            }
            if brick.kind == BrickKind::Explosive || explosive && cell == first {
                doomed.extend(
                    self.wall
                        .neighbourhood(cell)
                        .filter(|&near| self.wall.cells()[near].is_some_and(Brick::is_breakable)),
                );
            }
            if brick.kind == BrickKind::Growing {
                seeds.push(cell);
            }
        }
        self.steps_since_break = 0;
        // After the whole chain, so that the blast does not take what it has just sown.
        for seed in seeds {
            self.grow_around(seed);
        }
    }

    fn grow_around(&mut self, seed: usize) {
        for cell in self.wall.neighbourhood(seed).filter(|&cell| cell != seed) {
            let rect = self.wall.rect(cell);
            let is_on_ball = self
                .balls
                .iter()
                .any(|in_play| rect.overlaps(in_play.ball.centre, in_play.ball.radius + 1.0));
            if self.wall.cells()[cell].is_none() && !is_on_ball {
                self.wall.grow(cell, self.random.below(COLOURS) as u8);
            }
        }
    }
}
