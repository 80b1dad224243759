//! How pick-ups fall, and what each does once it is caught.

use glam::DVec2;

use super::state::BallInPlay;
use super::strike::Force;
use super::{CAPSULE, Capsule, LevelPlay};
use crate::engine::{Cue, Event};
use crate::games::breakout::{Effect, Mover, Pickup};
use crate::games::court::STEPS_PER_SECOND;

const MOST_BALLS: usize = 8;
const MOST_LIVES: u32 = 9;
/// Units a step. A shot's is less than a brick's height, so it cannot skip one.
const CAPSULE_FALL: f64 = 1.3;
const MAGNET_PULL: f64 = 2.0;
const SHOT_RISE: DVec2 = DVec2::new(0.0, -7.0);
const STEPS_BETWEEN_SHOTS: u32 = 25;
const WIDTH_STEP: f64 = 20.0;
const WIDTHS: [f64; 2] = [40.0, 160.0];
const MORE_TIME: u32 = 7 * STEPS_PER_SECOND;

impl LevelPlay {
    pub(super) fn step_powers(&mut self, events: &mut Vec<Event>) {
        let laser = self.powers.steps_left(Effect::Laser);
        if laser > 0 && laser.is_multiple_of(STEPS_BETWEEN_SHOTS) {
            self.powers.shots.push(Mover::at(self.paddle.centre));
        }
        self.powers.steps_left = self.powers.steps_left.map(|steps| steps.saturating_sub(1));
        self.move_shots(events);
        self.move_capsules(events);
    }

    pub fn apply(&mut self, pickup: Pickup) {
        match pickup {
            Pickup::Points(points) => self.award(points.into()),
            Pickup::Wider => self.resize_paddle((self.paddle.size.x + WIDTH_STEP).min(WIDTHS[1])),
            Pickup::Narrower => {
                self.resize_paddle((self.paddle.size.x - WIDTH_STEP).max(WIDTHS[0]))
            }
            Pickup::Life => self.lives = (self.lives + 1).min(MOST_LIVES),
            Pickup::Ball if self.balls.len() == MOST_BALLS => {}
            Pickup::Ball => {
                let aim = self.random.spread() * 0.6;
                self.balls.push(BallInPlay { ball: self.perched_ball(aim), held: None });
            }
            Pickup::Timed(effect) => self.powers.start(effect, self.tuning.stacks_effects),
            Pickup::Cancel => self.powers.steps_left.fill(0),
            Pickup::Joker => {
                for Capsule { pickup: falling, .. } in std::mem::take(&mut self.powers.capsules) {
                    if falling.is_good() {
                        self.apply(falling);
                        self.apply(falling);
                    }
                }
            }
            Pickup::MoreTime => {
                for steps in self.powers.steps_left.iter_mut().filter(|steps| **steps > 0) {
                    *steps = steps.saturating_add(MORE_TIME);
                }
            }
            Pickup::Random => {
                let drawn = Pickup::ALL[self.random.below(self.tuning.random_pickups)].1;
                self.apply(drawn);
            }
        }
    }

    pub(super) fn resize_paddle(&mut self, width: f64) {
        self.paddle.resize(width, self.tuning.court.x);
    }

    fn move_shots(&mut self, events: &mut Vec<Event>) {
        for shot in std::mem::take(&mut self.powers.shots) {
            let shot = shot.moved(SHOT_RISE);
            let hit = self.wall.bricks_near(shot.centre, 0.0).next();
            match hit {
                Some((cell, _)) => _ = self.strike(cell, Force::default(), shot.centre, events),
                None if shot.centre.y > 0.0 => self.powers.shots.push(shot),
                None => {}
            }
        }
    }

    /// By index, since a joker that is caught takes the others off the list.
    fn move_capsules(&mut self, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(&Capsule { pickup, mover, .. }) = self.powers.capsules.get(index) {
            let pull = if self.powers.pulls(pickup) { MAGNET_PULL } else { 0.0 };
            let drift = (self.paddle.centre.x - mover.centre.x).clamp(-pull, pull);
            let mover = mover.moved(DVec2::new(drift, CAPSULE_FALL));

            if self.has_paddle() && self.paddle.catches(mover.centre, CAPSULE) {
                self.powers.capsules.remove(index);
                self.apply(pickup);
                events.push(self.event(Cue::Catch, mover.centre));
            } else if mover.centre.y < self.tuning.court.y {
                self.powers.capsules[index].mover = mover;
                index += 1;
            } else {
                self.powers.capsules.remove(index);
            }
        }
    }
}
