//! One ball's step.

use glam::DVec2;

use super::LevelPlay;
use super::strike::Force;
use crate::engine::{Cue, Event, Flight, Rect, deflect};
use crate::games::breakout::{BrickKind, Effect};
use crate::games::court::{self, Ball, STEPS_PER_SECOND, per_step};

/// A sticky paddle lets go by itself after this long.
const LONGEST_HOLD: u32 = 3 * STEPS_PER_SECOND;
const WEAK_MISSES_IN_100: usize = 40;

pub(super) enum Target {
    Side,
    Paddle,
    Brick(usize),
}

impl LevelPlay {
    pub(super) fn step_ball(&mut self, index: usize, launch: bool, events: &mut Vec<Event>) {
        match self.balls[index].held {
            Some(offset) => self.carry(index, offset, launch, events),
            None => self.fly(index, events),
        }
    }

    /// The walls and the bricks within `range` of the ball.
    pub(super) fn obstacles(
        &self,
        ball: &Ball,
        range: f64,
    ) -> impl Iterator<Item = (Target, Rect)> + use<'_> {
        let sides = court::walls(self.tuning.court).into_iter().map(|side| (Target::Side, side));
        let bricks = self.wall.bricks_near(ball.centre, ball.radius + range);
        sides.chain(bricks.map(|(index, rect)| (Target::Brick(index), rect)))
    }

    fn carry(&mut self, index: usize, offset: f64, launch: bool, events: &mut Vec<Event>) {
        let (ball, half) = (&mut self.balls[index].ball, self.paddle.size.x / 2.0);
        let x = self.paddle.centre.x + offset.clamp(ball.radius - half, half - ball.radius);
        ball.previous = ball.centre;
        ball.centre = DVec2::new(x, self.paddle.line(ball));
        ball.idle += u32::from(!self.serving);
        let slips = ball.idle >= LONGEST_HOLD || !self.powers.has(Effect::Sticky);
        let at = ball.centre;
        if launch || slips && !self.serving {
            self.balls[index].held = None;
            self.serving = false;
            events.push(self.event(Cue::Serve, at));
        }
    }

    fn fly(&mut self, index: usize, events: &mut Vec<Event>) {
        let has_paddle = self.has_paddle();
        let ball = &mut self.balls[index].ball;
        ball.begin_step(&mut self.random);
        if has_paddle && self.paddle.scoop(ball) {
            self.send_back(index, events);
        }
        let range = per_step(self.speed());
        let mut flight = Flight::new(range);
        while self.balls[index].held.is_none() {
            let mut ball = self.balls[index].ball;
            let paddle = self.paddle.obstacle(&ball);
            let floor = paddle.and(self.floor()).map(|floor| (Target::Side, floor));
            let paddle = if has_paddle { paddle } else { None };
            let obstacles = self
                .obstacles(&ball, range)
                .chain(paddle.map(|rect| (Target::Paddle, rect)))
                .chain(floor);
            let hit = flight.next_hit(&mut ball.centre, ball.radius, ball.heading, obstacles);
            self.balls[index].ball = ball;
            match hit {
                Some((Target::Side, normal)) => {
                    self.balls[index].ball.heading = deflect(ball.heading, normal);
                    events.push(self.event(Cue::Bounce, ball.centre));
                }
                Some((Target::Paddle, _)) => self.send_back(index, events),
                Some((Target::Brick(cell), normal)) => self.meet_brick(index, cell, normal, events),
                None => break,
            }
        }
    }

    pub fn floor(&self) -> Option<Rect> {
        self.powers.has(Effect::Floor).then(|| self.paddle.floor(self.tuning.court))
    }

    fn send_back(&mut self, index: usize, events: &mut Vec<Event>) {
        self.multiplier = 1;
        let in_play = &mut self.balls[index];
        self.paddle.send_back(&mut in_play.ball);
        let at = in_play.ball.centre;
        in_play.held = self.powers.has(Effect::Sticky).then_some(at.x - self.paddle.centre.x);
        events.push(self.event(Cue::Return, at));
    }

    fn meet_brick(&mut self, index: usize, cell: usize, normal: DVec2, events: &mut Vec<Event>) {
        let Some(brick) = self.wall.cells()[cell] else { return };
        let force = Force {
            energy: self.powers.has(Effect::Energy),
            explosive: self.powers.has(Effect::Explosive),
        };
        let at = self.balls[index].ball.centre;
        let is_too_weak =
            self.powers.has(Effect::Weak) && self.random.below(100) < WEAK_MISSES_IN_100;
        if is_too_weak {
            events.push(self.event(Cue::Bounce, at));
        }
        let damaged = !is_too_weak && self.strike(cell, force, at, events);
        let ball = &mut self.balls[index].ball;
        if damaged {
            ball.idle = 0;
            self.base_speed = (self.base_speed * self.tuning.quickening).min(self.tuning.top_speed);
        }
        if damaged && force.energy {
            return;
        }
        if brick.kind == BrickKind::Chaotic || self.powers.has(Effect::Chaos) {
            ball.aim(self.random.spread());
        }
        if ball.heading.dot(normal) < 0.0 {
            ball.heading = deflect(ball.heading, normal);
        }
    }
}
