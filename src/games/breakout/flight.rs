//! One ball's step.

use super::Breakout;
use crate::engine::{Cue, Event, Flight, deflect};
use crate::games::court::{self, Ball, per_step};

enum Target {
    Side,
    Paddle,
    Brick(usize),
}

impl Breakout {
    pub(super) fn fly(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        ball.begin_step(&mut self.random);
        if self.paddle.scoop(ball) {
            self.send_back(ball, events);
        }
        let range = per_step(self.speed());
        let mut flight = Flight::new(range);
        loop {
            let sides = court::walls(self.table.court).into_iter().map(|side| (Target::Side, side));
            let paddle = self.paddle.obstacle(ball).map(|rect| (Target::Paddle, rect));
            let bricks = self.wall.bricks_near(ball.centre, ball.radius + range);
            let obstacles =
                sides.chain(paddle).chain(bricks.map(|(index, rect)| (Target::Brick(index), rect)));
            match flight.next_hit(&mut ball.centre, ball.radius, ball.heading, obstacles) {
                Some((Target::Side, normal)) => {
                    ball.heading = deflect(ball.heading, normal);
                    events.push(self.event(Cue::Bounce, ball.centre));
                }
                Some((Target::Paddle, _)) => self.send_back(ball, events),
                Some((Target::Brick(index), normal)) => {
                    ball.heading = deflect(ball.heading, normal);
                    ball.idle = 0;
                    self.wall.set(index, None);
                    self.score += self.table.points_per_hit;
                    self.speed = (self.speed * self.table.quickening).min(self.table.top_speed);
                    events.push(self.event(Cue::Break, ball.centre));
                }
                None => break,
            }
        }
    }

    fn send_back(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        self.paddle.send_back(ball);
        self.returns += 1;
        events.push(self.event(Cue::Return, ball.centre));
    }
}
