//! What a hit does to the wall. One hit never causes another at once: that one waits for its step. So a
//! chain spreads where it can be seen, and a step's work is bounded.

use super::Mark;
use super::state::{COURT, Hit, Run};
use crate::engine::{Cue, Event};
use crate::games::breakout::{Brick, BrickKind};
use crate::games::court::{self, STEPS_PER_SECOND};

/// Any more are dropped.
pub const MOST_WAITING_HITS: usize = 96;
const MOST_LANDING_AT_ONCE: usize = 4;
const POINTS_PER_BRICK: u32 = 50;
const TOP_MULTIPLIER: u32 = 10;
const BLAST_DAMAGE: u8 = 2;
const BLAST_DELAY: u32 = 10;
/// After this many steps in which nothing has broken, the lowest brick falls by itself.
const PATIENCE: u32 = 7 * STEPS_PER_SECOND;
/// The last few fall sooner.
const LAST_FEW: usize = 4;
const PATIENCE_WITH_LAST_FEW: u32 = STEPS_PER_SECOND * 3 / 2;

impl Run {
    pub(super) fn hit_later(&mut self, hit: Hit, steps: u32) {
        if self.waiting_hits.len() < MOST_WAITING_HITS {
            self.waiting_hits.push((hit, steps));
        }
    }

    /// Hits the cells around one.
    pub(super) fn blast(&mut self, cell: usize) {
        self.cue(Cue::Blast, self.wall.centre(cell));
        for near in self.wall.neighbourhood(cell) {
            if self.can_hit(near) {
                self.hit_later(Hit { cell: near, damage: BLAST_DAMAGE, by: None }, BLAST_DELAY);
            }
        }
    }

    /// Whether a hit there does anything.
    pub(super) fn can_hit(&self, cell: usize) -> bool {
        match self.wall.cells()[cell] {
            Some(Brick { kind: BrickKind::Eye, .. }) => self.boss.as_ref().is_some_and(|boss| {
                boss.open_eye(&self.wall).overlaps(self.wall.centre(cell), 1.0)
            }),
            brick => brick.is_some_and(Brick::is_breakable),
        }
    }

    /// The cells where a hit does anything, row by row.
    pub(super) fn targets(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.wall.cells().len()).filter(|&cell| self.can_hit(cell))
    }

    pub(super) fn land_waiting_hits(&mut self) {
        self.waiting_hits.iter_mut().for_each(|(_, steps)| *steps = steps.saturating_sub(1));
        for _ in 0..MOST_LANDING_AT_ONCE {
            let Some(due) = self.waiting_hits.iter().position(|&(_, steps)| steps == 0) else {
                break;
            };
            let (hit, _) = self.waiting_hits.remove(due);
            self.land(hit);
        }
    }

    pub(super) fn land(&mut self, hit: Hit) {
        let Some(brick) = self.wall.cells()[hit.cell].filter(|_| self.can_hit(hit.cell)) else {
            return;
        };
        self.flight_hits += 1;
        if brick.kind == BrickKind::Eye {
            self.hurt_boss(hit.damage);
        } else if brick.hits > hit.damage {
            self.wall.set(hit.cell, Some(Brick { hits: brick.hits - hit.damage, ..brick }));
            self.cue_of_brick(Cue::Crack, hit.cell, brick);
            self.each_perk(|hooks, run, held| hooks.on_crack(run, held, hit));
        } else {
            self.break_brick(hit, brick);
        }
    }

    /// A brick that falls by itself scores nothing and sets nothing off. A boss that has no brick left is
    /// hurt instead.
    pub(super) fn help_if_dragging(&mut self) {
        self.steps_since_break += 1;
        let is_nearly_cleared = self.boss.is_none() && self.wall.breakable() <= LAST_FEW;
        if self.steps_since_break
            < if is_nearly_cleared { PATIENCE_WITH_LAST_FEW } else { PATIENCE }
        {
            return;
        }
        let can_fall = |brick: &Brick| brick.is_breakable() && brick.kind != BrickKind::Eye;
        match self.wall.bricks().filter(|(_, brick)| can_fall(brick)).last() {
            Some((cell, brick)) => {
                self.wall.set(cell, None);
                self.steps_since_break = 0;
                self.cue_of_brick(Cue::Break, cell, brick);
                self.cue(Cue::Crumble, self.wall.centre(cell));
            }
            None => self.hurt_boss(1),
        }
    }

    fn break_brick(&mut self, hit: Hit, brick: Brick) {
        self.wall.set(hit.cell, None);
        self.steps_since_break = 0;
        self.flight_breaks += 1;
        self.marks.raise(Mark::BricksInAFlight, self.flight_breaks);
        self.award(POINTS_PER_BRICK * self.multiplier);
        self.multiplier = (self.multiplier + 1).min(TOP_MULTIPLIER);
        self.cue_of_brick(Cue::Break, hit.cell, brick);
        if brick.kind == BrickKind::Explosive {
            self.blast(hit.cell);
        }
        self.each_perk(|hooks, run, held| hooks.on_break(run, held, hit, brick));
    }

    pub(super) fn cue_of_brick(&mut self, cue: Cue, cell: usize, brick: Brick) {
        let event = court::event(cue, self.wall.centre(cell), COURT);
        self.events.push(Event { tint: Some(brick.tint()), ..event });
    }
}
