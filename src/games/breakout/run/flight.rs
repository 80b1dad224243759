//! The balls' step.

use glam::DVec2;

use super::perks::Contact;
use super::state::{COURT, Hit, Run};
use super::{Mark, RunBall};
use crate::engine::{Cue, Flight, Rect, deflect};
use crate::games::breakout::Brick;
use crate::games::court::{self, per_step};

/// Each hit on a brick multiplies the speed by this.
const QUICKENING: f64 = 1.004;
/// The top speed is this many times that of the serve.
const TOP_SPEED_FACTOR: f64 = 1.2;

enum Target {
    Side,
    Paddle,
    Net,
    Brick(usize),
}

impl Run {
    pub fn net(&self) -> Option<Rect> {
        self.has_net.then(|| self.paddle.floor(COURT))
    }

    /// A ball that is added in this step first flies in the next.
    pub(super) fn fly_balls(&mut self) {
        for index in 0..self.balls.len() {
            self.resize_ball(index);
            self.fly(index);
        }
    }

    /// A ball grows only where it has room.
    fn resize_ball(&mut self, index: usize) {
        let (ball, radius) = (&mut self.balls[index].ball, self.stats.ball_radius);
        let centre = ball.centre;
        let has_room = || {
            let far_corner = DVec2::new(COURT.x, self.paddle.rect().min.y);
            centre.min(far_corner - centre).min_element() >= radius
                && !self.wall.overlaps(centre, radius)
        };
        if radius <= ball.radius || has_room() {
            ball.radius = radius;
        }
    }

    fn fly(&mut self, index: usize) {
        let ball = &mut self.balls[index].ball;
        ball.begin_step(&mut self.random);
        if self.paddle.scoop(ball) {
            self.send_back(index);
        }
        let range = per_step(self.speed_of(&self.balls[index].ball));
        let mut flight = Flight::new(range);
        loop {
            let mut ball = self.balls[index].ball;
            let paddle = self.paddle.obstacle(&ball);
            let bricks = self.wall.bricks_near(ball.centre, ball.radius + range);
            let obstacles = (court::walls(COURT).into_iter().map(|side| (Target::Side, side)))
                .chain(bricks.map(|(cell, rect)| (Target::Brick(cell), rect)))
                .chain(paddle.map(|rect| (Target::Paddle, rect)))
                .chain(paddle.and(self.net()).map(|rect| (Target::Net, rect)));
            let hit = flight.next_hit(&mut ball.centre, ball.radius, ball.heading, obstacles);
            self.balls[index].ball = ball;
            match hit {
                Some((Target::Side, normal)) => self.meet_side(index, normal),
                Some((Target::Paddle, _)) => self.send_back(index),
                Some((Target::Net, _)) => self.meet_net(index),
                Some((Target::Brick(cell), normal)) => self.meet_brick(index, cell, normal),
                None => break,
            }
        }
        // The paddle stops only a falling ball, and one that rises from beside it would cut its corner.
        let ball = &mut self.balls[index].ball;
        if !self.paddle.is_passed_by(ball) && self.paddle.rect().overlaps(ball.centre, ball.radius)
        {
            ball.centre.y = self.paddle.line(ball);
        }
    }

    fn meet_side(&mut self, index: usize, normal: DVec2) {
        let ball = &mut self.balls[index].ball;
        ball.heading = deflect(ball.heading, normal);
        let at = ball.centre;
        self.cue(Cue::Bounce, at);
        if normal.y > 0.5 && !self.balls[index].has_met_ceiling {
            self.balls[index].has_met_ceiling = true;
            self.each_perk(|hooks, run, held| hooks.on_ceiling(run, held, index));
        }
    }

    fn meet_net(&mut self, index: usize) {
        self.has_net = false;
        let mut ball = self.balls[index].ball;
        ball.heading.y = -ball.heading.y;
        self.balls[index] = RunBall::new(ball);
        self.cue(Cue::Catch, ball.centre);
    }

    fn send_back(&mut self, index: usize) {
        let RunBall { mut ball, hits, .. } = self.balls[index];
        let has_hit = hits + self.flight_hits > 0;
        self.multiplier = if has_hit { self.multiplier.min(self.stats.kept_multiplier) } else { 1 };
        (self.flight_hits, self.flight_breaks) = (0, 0);
        self.paddle.send_back(&mut ball);
        let offset = Some(self.paddle.offset_of(&ball).abs());
        self.balls[index] = RunBall { offset, ..RunBall::new(ball) };
        if self.balls[index].is_from_tip() {
            self.marks.count(Mark::TipReturns);
        }
        self.cue(Cue::Return, ball.centre);
        self.each_perk(|hooks, run, held| hooks.on_return(run, held, index));
    }

    fn meet_brick(&mut self, index: usize, cell: usize, normal: DVec2) {
        let ball = self.balls[index].ball;
        self.balls[index].ball.heading = deflect(ball.heading, normal);
        // Every contact has its event, which is how the referee follows a ball.
        self.cue(Cue::Bounce, ball.centre);
        if !self.wall.cells()[cell].is_some_and(Brick::is_breakable) {
            return;
        }
        self.land(Hit { cell, damage: self.stats.damage, by: None });
        self.base_speed = (self.base_speed * QUICKENING).min(self.serve_speed() * TOP_SPEED_FACTOR);

        let is_broken = self.wall.cells()[cell].is_none();
        let flying = &mut self.balls[index];
        flying.ball.idle = 0;
        flying.hits += 1;
        flying.breaks += u32::from(is_broken);
        let has_gone_through = is_broken
            && self.build.iter().any(|&held| held.perk.hooks().lets_through(held, flying));
        if has_gone_through {
            flying.ball.heading = ball.heading;
            flying.passes += 1;
        }
        let contact = Contact { ball: index, cell, is_broken, has_gone_through };
        self.each_perk(|hooks, run, held| hooks.on_contact(run, held, contact));
    }
}
