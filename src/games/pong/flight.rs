//! One step of the balls: curves, bounces, returns and smashes.

use glam::DVec2;

use super::{BUMPER_RADIUS, Mode, Pong, Swing};
use crate::engine::{Cue, Event, Flight, Solid, deflect};
use crate::games::court::{self, Ball, End, per_step};

const FREEZE_STEPS: u32 = 8;

/// What a ball can meet.
#[derive(Clone, Copy)]
enum Target {
    Side,
    Paddle(End),
    Bumper,
    Brick(usize),
}

impl Pong {
    /// Moves the ball with this index. Returns the end at which it has been lost, if it has.
    pub(super) fn fly(&mut self, index: usize, events: &mut Vec<Event>) -> Option<End> {
        let shot = &mut self.shots[index];
        shot.ball.begin_step(&mut self.random);
        shot.curve(self.court.bend(&shot.ball));
        for paddle in self.paddles {
            if paddle.scoop(&mut self.shots[index].ball) {
                self.send_back(index, paddle.end, events);
            }
        }
        let mut flight = Flight::new(per_step(self.shots[index].speed()));
        while let Some((target, normal)) = self.next_hit(index, &mut flight) {
            self.meet(index, target, normal, events);
            if self.frozen_steps > 0 {
                break;
            }
        }
        let ball = &mut self.shots[index].ball;
        let loser =
            self.paddles.iter().find(|paddle| paddle.concedes(ball, self.tuning.court_size));
        loser.map(|paddle| paddle.end)
    }

    fn next_hit(&mut self, index: usize, flight: &mut Flight) -> Option<(Target, DVec2)> {
        let ball = &mut self.shots[index].ball;
        let sides = court::walls(self.tuning.court_size)
            .into_iter()
            .take(2)
            .map(|wall| (Target::Side, wall));
        let paddles =
            self.paddles.map(|paddle| Some((Target::Paddle(paddle.end), paddle.obstacle(ball)?)));
        let bricks = self.court.bricks().map(|(place, rect)| (Target::Brick(place), rect));
        let boxes = sides.chain(paddles.into_iter().flatten()).chain(bricks);
        let bumpers = self
            .court
            .bumpers()
            .iter()
            .map(|&centre| (Target::Bumper, Solid::disc(centre, BUMPER_RADIUS)));
        let obstacles = boxes.map(|(target, rect)| (target, rect.into())).chain(bumpers);
        flight.next_hit(&mut ball.centre, ball.radius, ball.heading, obstacles)
    }

    fn meet(&mut self, index: usize, target: Target, normal: DVec2, events: &mut Vec<Event>) {
        let shot = &mut self.shots[index];
        let cue = match target {
            Target::Paddle(end) => return self.send_back(index, end, events),
            Target::Side if self.court.has_portal_at(shot.ball.centre.y) => {
                return self.cross_over(index, events);
            }
            Target::Side => {
                (shot.ball.heading, shot.spin) = (deflect(shot.ball.heading, normal), 0.0);
                Cue::Bounce
            }
            Target::Bumper => {
                glance_off(&mut shot.ball, normal);
                // A smash that came straight back could not be answered.
                (shot.spin, shot.smash_streak) = (0.0, 0);
                self.strokes += 1;
                shot.stroke = self.strokes;
                Cue::Bumper
            }
            Target::Brick(place) => {
                self.court.break_brick(place);
                if !shot.is_smashed() {
                    (shot.ball.heading, shot.spin) = (deflect(shot.ball.heading, normal), 0.0);
                }
                Cue::Break
            }
        };
        events.push(self.event(cue, index));
    }

    fn cross_over(&mut self, index: usize, events: &mut Vec<Event>) {
        events.push(self.event(Cue::Portal, index));
        let ball = &mut self.shots[index].ball;
        ball.centre.x = self.tuning.court_size.x - ball.centre.x;
        ball.previous = ball.centre;
    }

    fn send_back(&mut self, index: usize, end: End, events: &mut Vec<Event>) {
        let (shot, paddle) = (&mut self.shots[index], &mut self.paddles[end as usize]);
        paddle.send_back(&mut shot.ball);
        self.court.after_return(paddle);
        self.strokes += 1;
        self.rally += 1;
        shot.stroke = self.strokes;
        let faster = (shot.rally_speed * self.tuning.gain).min(self.tuning.top_speed);
        match (self.config.mode, end) {
            (Mode::Classic, End::Bottom) => self.player_returns += 1,
            (Mode::Classic, End::Top) => {
                shot.rally_speed = faster;
                shot.ball.aim(shot.ball.heading.x + self.random.spread() * 0.2);
            }
            (Mode::Match { .. } | Mode::Ladder(_) | Mode::Versus { .. }, _) => {
                shot.rally_speed = faster
            }
        }
        events.push(self.event(Cue::Return, index));
        if self.config.mode.has_smash() {
            let (shot, arm) = (&mut self.shots[index], &mut self.arms[end as usize]);
            // One that has met the paddle's end would cut the corner on its way back.
            shot.ball.centre.y = self.paddles[end as usize].line(&shot.ball);
            shot.spin = arm.strike(index);
            shot.streak_before = std::mem::take(&mut shot.smash_streak);
            if matches!(arm.swing, Swing::Open(_)) {
                self.smash(index, end, events);
            }
        }
    }

    /// Makes a smash of the return that this ball has just had.
    pub(super) fn smash(&mut self, index: usize, end: End, events: &mut Vec<Event>) {
        self.shots[index].smash_streak = self.shots[index].streak_before + 1;
        self.arms[end as usize].smash();
        self.frozen_steps = FREEZE_STEPS;
        events.push(self.event(Cue::Smash, index));
    }
}

/// Bounces off something round. A ball that would then be too flat is turned further away from it.
fn glance_off(ball: &mut Ball, normal: DVec2) {
    let bounced = ball.heading.reflect(normal.normalize());
    ball.heading = bounced;
    ball.aim(bounced.x);
    if ball.heading.dot(normal) <= 0.0 {
        ball.heading.y = -ball.heading.y;
    }
}
