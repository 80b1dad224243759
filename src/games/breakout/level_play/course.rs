//! The course of a round, through its lives and levels.

use std::rc::Rc;

use glam::DVec2;

use super::Tally;
use super::powers::Powers;
use super::state::{BallInPlay, LevelPlay};
use crate::engine::{Cue, Event, Outcome, Random, Seed};
use crate::games::breakout::tuning::CLASSIC;
use crate::games::breakout::{Action, Campaign, Effect, Input, Tuning, Wall};
use crate::games::court::{End, Paddle, STEPS_PER_SECOND};

const STEPS_BEFORE_OFFER: u32 = 45 * STEPS_PER_SECOND;

/// How long a tally shows, and how much of that a press cannot skip.
const TALLY_STEPS: u32 = 4 * STEPS_PER_SECOND;

const TALLY_GUARD: u32 = STEPS_PER_SECOND / 2;

impl LevelPlay {
    pub fn new(campaign: Option<&Campaign>, rules: u32, seed: Seed) -> Self {
        let mut campaign = campaign.cloned();
        let mut random = Random::new(seed, 0);
        let (tuning, level, wall) = match &mut campaign {
            None => (&CLASSIC, 0, Wall::classic(CLASSIC.layout, &mut random)),
            Some(Campaign { set, first_level, .. }) => {
                if rules <= 1 {
                    *set = Rc::new(set.under_rules_1());
                }
                let tuning = Tuning::of_campaign(rules);
                let level = (*first_level).min(set.levels.len() - 1);
                (tuning, level, Wall::of_level(tuning.layout, &set.levels[level]))
            }
        };
        let mut game = Self {
            campaign,
            tuning,
            level,
            lives: tuning.lives,
            tally: Tally::new(level, wall.hits_left()),
            wall,
            paddle: Paddle::new(
                DVec2::new(tuning.court.x / 2.0, tuning.paddle_y),
                tuning.paddle,
                End::Bottom,
            ),
            balls: Vec::new(),
            powers: Powers::default(),
            serving: true,
            may_move_on: false,
            multiplier: 1,
            last_cleared: None,
            steps_in_tally: None,
            steps_standing: 0,
            base_speed: tuning.serve_speed,
            score: 0,
            steps_since_break: 0,
            random,
            outcome: None,
        };
        game.serve();
        game
    }

    pub fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        self.slide_paddle(input.slide);
        if let Some(steps) = self.steps_in_tally {
            return self.step_tally(
                steps,
                matches!(input.action, Some(Action::Launch | Action::MoveOn)),
                events,
            );
        }
        if !self.serving {
            self.tally.steps += 1;
            self.steps_since_break += 1;
            self.wall.step();
            self.step_powers(events);
        }
        for index in 0..self.balls.len() {
            self.step_ball(index, input.action == Some(Action::Launch), events);
        }
        let is_dragging =
            self.wall.is_nine_tenths_cleared() || self.steps_since_break >= STEPS_BEFORE_OFFER;
        self.may_move_on |= is_dragging && self.campaign.is_some();
        if self.wall.is_cleared() && self.tuning.has_tally {
            self.begin_tally(events);
        } else if self.wall.is_cleared() || self.may_move_on && input.action == Some(Action::MoveOn)
        {
            self.finish_level(events);
        } else {
            self.drop_lost_balls(events);
        }
    }

    fn serve(&mut self) {
        self.powers = Powers::default();
        self.resize_paddle(self.tuning.paddle.x);
        self.balls =
            vec![BallInPlay { ball: self.perched_ball(self.tuning.serve_aim), held: Some(0.0) }];
        self.serving = true;
        self.multiplier = 1;
        self.base_speed = self.tuning.serve_speed;
    }

    fn slide_paddle(&mut self, by: i16) {
        let by = if self.powers.has(Effect::Frozen) { 0 } else { by };
        self.paddle.slide(by, self.tuning.court.x);
        let stands = self.paddle.centre == self.paddle.previous;
        self.steps_standing = if stands { self.steps_standing.saturating_add(1) } else { 0 };
    }

    fn begin_tally(&mut self, events: &mut Vec<Event>) {
        self.award(self.tally.bonuses().into_iter().flatten().sum());
        self.last_cleared = Some(self.tally);
        self.steps_in_tally = Some(0);
        self.may_move_on = false;
        self.powers = Powers::default();
        events.push(self.event(Cue::Gold, self.balls[0].ball.centre));
    }

    fn step_tally(&mut self, steps: u32, is_pressed: bool, events: &mut Vec<Event>) {
        self.steps_in_tally = Some(steps + 1);
        if steps >= if is_pressed { TALLY_GUARD } else { TALLY_STEPS } {
            self.steps_in_tally = None;
            self.finish_level(events);
        }
    }

    fn finish_level(&mut self, events: &mut Vec<Event>) {
        let at = self.balls[0].ball.centre;
        let set = self.campaign.as_ref().map(|campaign| &campaign.set);
        let Some(next) = set.and_then(|set| set.levels.get(self.level + 1)) else {
            let has_won = self.wall.is_cleared() && !set.is_some_and(|set| set.is_partial);
            self.outcome = Some(if has_won { Outcome::Won } else { Outcome::Finished });
            events.push(self.event(if has_won { Cue::Win } else { Cue::Point }, at));
            return;
        };
        self.wall = Wall::of_level(self.tuning.layout, next);
        self.level += 1;
        self.tally = Tally::new(self.level, self.wall.hits_left());
        self.may_move_on = false;
        self.steps_since_break = 0;
        events.push(self.event(Cue::Point, at));
        self.serve();
    }

    fn drop_lost_balls(&mut self, events: &mut Vec<Event>) {
        for index in (0..self.balls.len()).rev() {
            if !self.paddle.concedes(&mut self.balls[index].ball, self.tuning.court) {
                continue;
            }
            if self.balls.len() > 1 {
                self.balls.remove(index);
                continue;
            }
            self.lives -= 1;
            self.tally.has_lost_a_life = true;
            events.push(self.event(
                if self.lives == 0 { Cue::Lose } else { Cue::Miss },
                self.balls[0].ball.centre,
            ));
            if self.lives == 0 { self.outcome = Some(Outcome::Lost) } else { self.serve() }
        }
    }
}
