//! What a wall does by itself: a boss moves, mends and throws stones, and a hard tier's wall sinks.

use glam::DVec2;

use super::drawing::HEADROOM;
use super::state::Run;
use crate::engine::{Cue, Rect};
use crate::games::breakout::Brick;
use crate::games::court::STEPS_PER_SECOND;

const STEPS_BETWEEN_MENDS: u32 = 3 * STEPS_PER_SECOND;
/// So that a boss is no endless source of points.
const MOST_MENDED: u32 = 20;
const FLINCH: u32 = STEPS_PER_SECOND / 4;
const ANGRY_SPEED: f64 = 1.6;
const POINTS_PER_HURT: u32 = 200;
/// Units a step, and how far in all.
const SINKING: f64 = 0.03;
const DEEPEST: f64 = 110.0;

impl Run {
    pub(super) fn step_wall(&mut self) {
        if self.boss.is_some() {
            self.step_boss();
        } else if self.tier.has_sinking_walls() && self.wall.origin.y < HEADROOM + DEEPEST {
            self.move_wall(DVec2::new(0.0, SINKING));
        }
    }

    /// Does nothing just after another hurt, so that a blast or a rattling ball counts once.
    pub(super) fn hurt_boss(&mut self, damage: u8) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.flinch == 0) else { return };
        boss.health = boss.health.saturating_sub(damage.into());
        boss.flinch = FLINCH;
        let eye = boss.open_eye(&self.wall).centre();
        self.steps_since_break = 0;
        self.award(POINTS_PER_HURT * self.multiplier);
        self.cue(Cue::Hurt, eye);
    }

    pub(super) fn bring_down_boss(&mut self) {
        for (cell, brick) in Vec::from_iter(self.wall.bricks()) {
            self.wall.set(cell, None);
            self.cue_of_brick(Cue::Break, cell, brick);
        }
        if let Some(boss) = &self.boss {
            self.cue(Cue::Blast, boss.open_eye(&self.wall).centre());
        }
    }

    fn step_boss(&mut self) {
        let Some(boss) = &mut self.boss else { return };
        boss.age += 1;
        boss.flinch = boss.flinch.saturating_sub(1);
        let place = self.wall.origin - boss.whole.origin;
        let speed = if boss.is_angry() { ANGRY_SPEED } else { 1.0 };
        let next = place + boss.velocity * speed;
        let is_out = next.cmplt(DVec2::ZERO) | next.cmpgt(boss.body.range);
        boss.velocity = DVec2::select(is_out, -boss.velocity, boss.velocity);

        let (step, age) = (boss.velocity * speed, boss.age);
        if age.is_multiple_of(boss.body.steps_between_stones) {
            let eye = boss.open_eye(&self.wall).centre();
            self.drop_stone(eye);
        }
        self.move_wall(step);
        if age.is_multiple_of(STEPS_BETWEEN_MENDS) {
            self.mend_boss();
        }
    }

    /// A wall waits for a ball that is in its way, and so never pushes or swallows one.
    fn move_wall(&mut self, by: DVec2) {
        let before = self.wall.origin;
        self.wall.origin += by;
        if self
            .balls
            .iter()
            .any(|flying| self.wall.overlaps(flying.ball.centre, flying.ball.radius))
        {
            self.wall.origin = before;
        }
    }

    /// The missing brick that is nearest to the open eye comes back.
    fn mend_boss(&mut self) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.bricks_mended < MOST_MENDED) else {
            return;
        };
        let (wall, eye) = (&self.wall, boss.open_eye(&self.wall).centre());
        let is_clear = |rect: Rect| {
            self.balls
                .iter()
                .all(|flying| !rect.overlaps(flying.ball.centre, flying.ball.radius + 1.0))
        };
        let distance = |cell| wall.centre(cell).distance(eye);
        let missing = boss
            .whole
            .bricks()
            .filter(|&(cell, _)| wall.cells()[cell].is_none() && is_clear(wall.rect(cell)))
            .min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        if let Some((cell, brick)) = missing {
            boss.bricks_mended += 1;
            self.wall.set(cell, Some(Brick { hits: 1, ..brick }));
        }
    }
}
