//! The referee on the ladder's courts, which have two balls, round bumpers and open sides.

use glam::DVec2;
use tricade::engine::{Bot, Cue, Event, Game};
use tricade::games::pong::{BUMPER_RADIUS, Pong, PongBot, Rung};

use crate::climber::{Climber, Tactic, link_to};
use crate::referee::{Referee, SLACK, is_inside};
use crate::support::game;

/// A ball that meets no paddle for 10 s has stalled, and so has a point of two minutes.
const LONGEST_FLIGHT: u32 = 1000;
const LONGEST_POINT: u32 = 12_000;

impl Referee {
    /// A match against a rung's opponent, by the simulated person with any tactic, or by the autopilot.
    pub fn ladder(&mut self, rung: Rung, seed: u64) {
        let mut pong: Pong = game(&link_to(rung), seed);
        let mut person =
            Tactic::ALL.get(seed as usize % 12).map(|&tactic| Climber::new(tactic, seed));
        let (mut bots, mut events) = ([PongBot::default(), PongBot::default()], Vec::new());
        let mut point_steps = 0;
        while pong.outcome().is_none() && point_steps < LONGEST_POINT {
            let own = match &mut person {
                Some(person) => person.next_move(&pong),
                None => bots[0].next_move(&pong, 0),
            };
            let before = pong.clone();
            events.clear();
            pong.step([own, bots[1].next_move(&pong, 1)], &mut events);
            if pong.points != before.points {
                point_steps = 0;
            } else if before.steps_to_serve == 0 {
                point_steps += 1;
                self.longest_point = self.longest_point.max(point_steps);
                (0..pong.shots.len())
                    .for_each(|ball| self.judge_shot(&before, &pong, ball, &events));
            }
        }
        self.faults.stalls += u32::from(point_steps == LONGEST_POINT);
    }

    /// Samples a ball's step by way of its contacts, which are the events within a step's reach of it.
    fn judge_shot(&mut self, before: &Pong, pong: &Pong, index: usize, events: &[Event]) {
        let (shot, court) = (&pong.shots[index], pong.tuning.court_size);
        let (ball, start) = (&shot.ball, before.shots[index].ball.centre);
        let reach = before.shots[index].speed().max(shot.speed()) / 100.0 + SLACK;
        let is_contact = |event: &&Event| {
            matches!(event.cue, Cue::Bounce | Cue::Return | Cue::Break | Cue::Bumper | Cue::Portal)
        };
        let contacts = events
            .iter()
            .filter(is_contact)
            .map(|event| (DVec2::from(event.at) * court, event.cue));
        let is_own = |&(at, _): &(DVec2, Cue)| {
            pong.shots.len() == 1
                || at.distance(start) <= reach && at.distance(ball.centre) <= reach
        };
        let mut bricks = Vec::from_iter(
            before.court.bricks().map(|(_, rect)| (rect.centre(), rect.max - rect.min)),
        );
        let mut from = start;
        for (to, cue) in contacts.filter(is_own).chain([(ball.centre, Cue::Bounce)]) {
            let samples = from.distance(to).ceil().max(1.0);
            let is_astray = |at: DVec2| {
                let is_in_bumper =
                    |&centre: &DVec2| at.distance(centre) < BUMPER_RADIUS + ball.radius - SLACK;
                let is_in_play =
                    (at.y - court.y / 2.0).abs() < pong.paddles[0].centre.y - 7.0 - court.y / 2.0;
                is_in_play && (at.x - court.x / 2.0).abs() > court.x / 2.0 - ball.radius + SLACK
                    || pong.court.bumpers().iter().any(is_in_bumper)
                    || bricks.iter().any(|&brick| is_inside(at, ball.radius, brick))
            };
            self.faults.through += u32::from(
                (1..=samples as u32).any(|i| is_astray(from.lerp(to, f64::from(i) / samples))),
            );
            bricks.retain(|&brick| {
                !(cue == Cue::Break && is_inside(to, ball.radius + 2.0 * SLACK, brick))
            });
            from = if cue == Cue::Portal { to.with_x(court.x - to.x) } else { to };
        }
        for (paddle, inward) in pong.paddles.iter().zip([-1.0, 1.0]) {
            let [was_behind, is_behind] = [start, ball.centre]
                .map(|at| (at.y - paddle.centre.y) * inward < paddle.size.y / 2.0);
            let crossing = start.lerp(
                ball.centre,
                (paddle.centre.y + inward * paddle.size.y / 2.0 - start.y)
                    / (ball.centre.y - start.y),
            );
            let has_crossed = !was_behind
                && is_behind
                && (crossing.x - paddle.centre.x).abs() < paddle.size.x / 2.0;
            let is_in_paddle = !is_behind
                && pong.frozen_steps == 0
                && before.frozen_steps == 0
                && is_inside(ball.centre, ball.radius, (paddle.centre, paddle.size));
            self.faults.through += u32::from(has_crossed || is_in_paddle);
        }
        let is_returned = ball.idle < before.shots[index].ball.idle;
        self.faults.double_hits += u32::from(is_returned && before.shots[index].ball.idle < 15);
        self.faults.stalls += u32::from(ball.idle == LONGEST_FLIGHT);
        self.faults.flat += u32::from(ball.heading.y.abs() < 0.258);
        self.top_speed = self.top_speed.max(shot.speed());
        self.steps += 1;
    }
}
