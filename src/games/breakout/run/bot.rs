//! Plays a run: returns each ball towards a brick or the boss's eye, and keeps to a family of perks.

use glam::DVec2;

use super::Perk;
use super::state::{COURT, Run, RunPhase};
use crate::games::breakout::{Action, Input};
use crate::games::court::Ball;

const WIDEST_AIM: f64 = 0.7;
const STEPS_BEFORE_LAUNCH: u32 = 60;

#[derive(Clone, Default)]
pub struct RunBot {
    /// Steps for which it has held the serve, so that a watcher sees the new wall.
    steps_held: u32,
}

impl RunBot {
    pub fn next_move(&mut self, run: &Run) -> Input {
        if let Some(offer) = run.offer() {
            return Input { slide: 0, action: Some(Action::Choose(favourite(run, offer))) };
        }
        self.steps_held = if run.phase == RunPhase::Serving { self.steps_held + 1 } else { 0 };
        let lowest_coin = run.coins.first().map(|coin| coin.centre.x);
        let target = match run.next_ball() {
            Some(ball) if run.phase == RunPhase::Playing => stance(run, ball),
            _ => lowest_coin.unwrap_or(COURT.x / 2.0),
        };
        Input {
            slide: run.paddle.hurry_to(target, COURT.x),
            action: (self.steps_held > STEPS_BEFORE_LAUNCH).then_some(Action::Launch),
        }
    }
}

/// The first of the family that it has the most picks in.
fn favourite(run: &Run, offer: &[Perk]) -> u8 {
    let picks = |perk: Perk| run.picks_in(perk.card().family);
    (0..)
        .zip(offer)
        .min_by_key(|&(_, &perk)| std::cmp::Reverse(picks(perk)))
        .map_or(0, |(place, _)| place)
}

fn stance(run: &Run, ball: &Ball) -> f64 {
    let line = run.paddle.line(ball);
    let landing = DVec2::new(ball.landing(line, COURT.x), line);
    let target = match &run.boss {
        Some(boss) => boss.open_eye(&run.wall).centre(),
        None => run.targets().next_back().map_or(COURT / 2.0, |cell| run.wall.centre(cell)),
    };
    let aim = (target - landing).normalize().x.clamp(-WIDEST_AIM, WIDEST_AIM);
    run.paddle.stance(ball, landing.x, aim)
}
