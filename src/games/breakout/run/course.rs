//! The course of a run: its steps, its lives, and the way from wall to wall.

use std::rc::Rc;

use glam::DVec2;

use super::goals::Marks;
use super::state::{COURT, POINTS_PER_SPARE_LIFE, Run, RunPhase, WALLS};
use super::{Boss, Edition, Mark, OFFERED, Perk, RunOptions, Stats, drawing, offers};
use crate::engine::{Cue, Event, Outcome, Random, Seed};
use crate::games::breakout::{Action, Input};
use crate::games::court::{Ball, End, Paddle, STEPS_PER_SECOND, key_speed};

const LIVES: u32 = 3;
const PADDLE_Y: f64 = 546.0;
const PADDLE_HEIGHT: f64 = 12.0;
const CHIPPED_WIDTH: f64 = 0.8;
/// Units a second: on the first wall, and more on each after it.
const SERVE_SPEED: f64 = 380.0;
const SPEED_PER_WALL: f64 = 10.0;
const SERVE_AIM: f64 = 0.4;
/// The hits that each wall takes in all. A boss has its own.
const WALL_HITS: [u32; WALLS] = [0, 42, 52, 0, 80, 100, 120, 0];
const STEPS_BEFORE_OFFER: u32 = STEPS_PER_SECOND * 6 / 5;
const POINTS_PER_WALL: u32 = 500;

impl Run {
    pub fn new(options: RunOptions, rules: u32, seed: Seed) -> Self {
        let deal = offers::deal(Edition::of(rules), options.perks.perks(), seed);
        let size = DVec2::new(Stats::PLAIN.paddle_width, PADDLE_HEIGHT);
        let mut run = Self {
            tier: options.tier,
            phase: RunPhase::Serving,
            level: 0,
            lives: LIVES,
            score: 0,
            build: Vec::new(),
            fresh_sets: 0,
            marks: Marks::default(),
            wall: drawing::wall("", 0),
            boss: None,
            has_lost_a_life: false,
            waiting_hits: Vec::new(),
            steps_since_break: 0,
            paddle: Paddle::new(DVec2::new(COURT.x / 2.0, PADDLE_Y), size, End::Bottom),
            balls: Vec::new(),
            darts: Vec::new(),
            coins: Vec::new(),
            stones: Vec::new(),
            has_net: false,
            chipped: 0,
            stats: Stats::PLAIN,
            base_speed: SERVE_SPEED,
            multiplier: 1,
            flight_hits: 0,
            flight_breaks: 0,
            deal: Rc::new(deal),
            random: Random::new(seed, 0),
            events: Vec::new(),
        };
        run.begin_wall(0);
        run
    }

    pub fn step(&mut self, Input { slide, action }: Input, events: &mut Vec<Event>) {
        match self.phase {
            RunPhase::Serving | RunPhase::Playing => self.play(slide, action),
            RunPhase::Cleared(0) => self.phase = RunPhase::Choosing { is_fresh_set: false },
            RunPhase::Cleared(steps) => {
                self.paddle.slide(slide, COURT.x);
                self.phase = RunPhase::Cleared(steps - 1);
            }
            RunPhase::Choosing { .. } if self.is_answered_by(action) => self.answer_offer(action),
            RunPhase::Choosing { .. } | RunPhase::Over(_) => {}
        }
        events.append(&mut self.events);
    }

    /// The perks to choose from, while the run waits for that.
    pub fn offer(&self) -> Option<&[Perk]> {
        let RunPhase::Choosing { is_fresh_set } = self.phase else { return None };
        self.deal.offers[self.level].chunks(OFFERED).nth(is_fresh_set.into())
    }

    pub fn can_take_fresh_set(&self) -> bool {
        self.phase == RunPhase::Choosing { is_fresh_set: false } && self.fresh_sets > 0
    }

    /// Whether the action is one that the offer takes.
    pub fn is_answered_by(&self, action: Option<Action>) -> bool {
        match action {
            Some(Action::Choose(place)) => usize::from(place) < OFFERED,
            Some(Action::MoveOn) => self.can_take_fresh_set(),
            Some(Action::Launch) | None => false,
        }
    }

    pub fn key_speed(&self) -> f64 {
        key_speed(self.speed(), SERVE_SPEED)
    }

    /// That of the wall, before any hit has quickened the ball.
    pub(super) fn serve_speed(&self) -> f64 {
        (SERVE_SPEED + SPEED_PER_WALL * self.level as f64) * self.tier.speed_factor()
    }

    /// `level` is counted from 0.
    pub fn begin_wall(&mut self, level: usize) {
        self.level = level;
        self.boss = Boss::of_level(level, self.tier);
        self.wall = match &self.boss {
            Some(boss) => boss.whole.clone(),
            None => drawing::wall(self.deal.walls[level], self.tier.hits(WALL_HITS[level])),
        };
        self.has_lost_a_life = false;
        self.steps_since_break = 0;
        self.each_perk(|hooks, run, held| hooks.on_wall(run, held));
        self.serve();
    }

    fn serve(&mut self) {
        self.phase = RunPhase::Serving;
        self.base_speed = self.serve_speed();
        (self.multiplier, self.flight_hits, self.flight_breaks, self.chipped) = (1, 0, 0, 0);
        self.stones.clear();
        self.balls.truncate(1);
        self.work_out_stats();
        self.balls = vec![self.perched_ball()];
    }

    fn play(&mut self, slide: i16, action: Option<Action>) {
        self.work_out_stats();
        self.paddle.slide(slide, COURT.x);
        if self.phase == RunPhase::Playing {
            self.chipped = self.chipped.saturating_sub(1);
            self.step_wall();
            self.fly_balls();
            self.each_perk(|hooks, run, held| hooks.on_step(run, held));
            self.help_if_dragging();
        } else {
            self.carry_ball();
            if action == Some(Action::Launch) {
                self.launch();
            }
        }
        self.move_drops();
        self.land_waiting_hits();
        if self.boss.as_ref().map_or(self.wall.is_cleared(), Boss::is_beaten) {
            self.clear_wall();
        } else {
            self.drop_lost_balls();
        }
    }

    fn work_out_stats(&mut self) {
        let mut stats = Stats::PLAIN;
        for &held in &self.build {
            held.perk.hooks().change_stats(self, held, &mut stats);
        }
        stats.paddle_width *= self.tier.paddle_factor();
        if self.chipped > 0 {
            stats.paddle_width *= CHIPPED_WIDTH;
        }
        self.paddle.resize(stats.paddle_width.round(), COURT.x);
        self.stats = stats;
    }

    /// The serve leans towards the court's middle.
    fn carry_ball(&mut self) {
        let mut ball = Ball { previous: self.balls[0].ball.centre, ..self.perched_ball().ball };
        ball.aim(SERVE_AIM.copysign(COURT.x / 2.0 - ball.centre.x));
        self.balls[0].ball = ball;
    }

    fn launch(&mut self) {
        self.phase = RunPhase::Playing;
        self.cue(Cue::Serve, self.balls[0].ball.centre);
        self.each_perk(|hooks, run, held| hooks.on_launch(run, held));
    }

    fn drop_lost_balls(&mut self) {
        for index in (0..self.balls.len()).rev() {
            if !self.paddle.concedes(&mut self.balls[index].ball, COURT) {
                continue;
            }
            let at = self.balls[index].ball.centre;
            self.each_perk(|hooks, run, held| hooks.on_lost_ball(run, held, at));
            if self.balls.len() > 1 {
                self.balls.remove(index);
            } else {
                self.lose_life(at);
            }
        }
    }

    fn lose_life(&mut self, at: DVec2) {
        self.lives -= 1;
        self.has_lost_a_life = true;
        if self.lives == 0 {
            self.cue(Cue::Lose, at);
            self.phase = RunPhase::Over(Outcome::Lost);
        } else {
            self.cue(Cue::Miss, at);
            self.serve();
        }
    }

    fn clear_wall(&mut self) {
        self.collect_all_coins();
        self.darts.clear();
        self.stones.clear();
        self.waiting_hits.clear();
        self.marks.count(Mark::WallsCleared);
        self.award(POINTS_PER_WALL * (self.level as u32 + 1));
        if !self.has_lost_a_life {
            self.marks.count(Mark::CleanWalls);
            self.fresh_sets += 1;
        }
        if self.boss.is_some() {
            self.bring_down_boss();
        }
        if self.level + 1 == WALLS {
            self.award(POINTS_PER_SPARE_LIFE * self.lives);
            self.cue(Cue::Win, COURT / 2.0);
            self.phase = RunPhase::Over(Outcome::Won);
            return;
        }
        if self.boss.is_some() {
            self.gain_life();
        }
        self.cue(Cue::Gold, self.balls[0].ball.centre);
        self.phase = RunPhase::Cleared(STEPS_BEFORE_OFFER);
    }

    fn answer_offer(&mut self, action: Option<Action>) {
        if let (Some(Action::Choose(place)), Some(offer)) = (action, self.offer()) {
            self.take(offer[usize::from(place)]);
            self.cue(Cue::Unlock, self.paddle.centre);
            self.begin_wall(self.level + 1);
        } else {
            self.fresh_sets -= 1;
            self.phase = RunPhase::Choosing { is_fresh_set: true };
            self.cue(Cue::Flip, COURT / 2.0);
        }
    }
}
