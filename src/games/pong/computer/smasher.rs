//! The computer in a game with smash and spin. It goes by what is on the court, some steps late, and
//! does not foresee a curve. Its paddle and its swing are under the rules of a player's.

use std::collections::VecDeque;

use super::{Habit, Style};
use crate::engine::Random;
use crate::games::court::{End, per_step};
use crate::games::pong::{Court, Move, Pong, Shot};

/// Units a second, at which a style's error holds. A faster ball is misjudged by more.
const JUDGED_SPEED: f64 = 500.0;
/// To curve a ball, it waits to one side and slides for this many steps before the ball comes.
const RUN_UP_STEPS: f64 = 7.0;
/// What a smash multiplies its error by.
const SMASH_ERROR: f64 = 1.25;
/// The standard deviation of a short-sighted one's guess at a ball that bounces, at any speed.
const BOUNCE_ERROR: f64 = 30.0;
/// How far from the middle a drifter waits.
const DRIFT: f64 = 90.0;
/// A gloater misses this many steps of the answer to its smash.
const GLOAT_STEPS: u32 = 8;

/// A leaper takes its one look this many steps after the stroke, which shows it a late smash too.
const LEAPER_LOOK: u32 = 5;

#[derive(Clone, Default)]
pub struct Smasher {
    /// Where it has wanted to be on each of the last steps, the oldest first. `None` is to stand still.
    wishes: VecDeque<Option<f64>>,
    /// The stroke that it has leapt for, and where that ball then pointed.
    first_look: Option<(u64, f64)>,
    /// The last stroke that it has seen heading for a side.
    bounced: Option<u64>,
}

/// What it means to do with one ball.
struct Plan {
    /// By how many standard deviations it misjudges this ball.
    luck: f64,
    attack: f64,
    /// The steps before the ball's arrival at which it presses.
    press: Option<f64>,
    /// 1 to curve it to the right, and −1 to the left.
    curve: Option<f64>,
}

impl Plan {
    /// Keyed by the stroke, so that it holds for the ball's whole flight.
    fn new(pong: &Pong, shot: &Shot, style: &Style) -> Self {
        let mut random = Random::new(pong.seed, shot.stroke);
        let smashes = if shot.is_smashed() { style.counters } else { style.smashes };
        let [smashes, curves] = [smashes, style.curves].map(|share| random.spread().abs() < share);
        let way = random.spread().signum();
        Self {
            luck: random.bell(),
            attack: style.attack * way,
            press: smashes
                .then(|| f64::from(pong.court.swing_steps()) / 2.0 + random.bell() * style.timing),
            curve: curves.then_some(way),
        }
    }
}

impl Smasher {
    pub fn next_move(&mut self, pong: &Pong, end: End, style: &Style) -> Move {
        let (paddle, speed) = (&pong.paddles[end as usize], pong.key_speed() * style.pace);
        let run_up_speed = pong.key_speed().min(speed);
        let incoming = pong.incoming(end).map(|shot| (shot, Plan::new(pong, shot, style)));
        let wish = match &incoming {
            Some((shot, plan)) => self.read(pong, shot, end, style, plan.luck).map(|landing| {
                let run_up = plan.curve.unwrap_or(0.0) * RUN_UP_STEPS * run_up_speed;
                paddle.stance(&shot.ball, landing, plan.attack) - run_up
            }),
            None => resting_place(pong, end, style),
        };
        self.wishes.push_back(wish);
        let goal = if self.wishes.len() > style.reaction {
            self.wishes.pop_front().flatten()
        } else {
            None
        };
        let mut chosen =
            Move::sliding(goal.map_or(0, |x| paddle.approach(x, pong.tuning.court_size.x, speed)));
        if let Some((shot, plan)) = incoming {
            let steps = pong.steps_to_reach(shot, end);
            if let Some(way) = plan.curve.filter(|_| steps < RUN_UP_STEPS) {
                chosen.slide = (way * run_up_speed) as i16;
            }
            chosen.swings = plan.press.is_some_and(|press| (press - 1.0..press).contains(&steps));
        }
        chosen
    }

    /// Where it takes the ball to be heading, or `None` if it will not move for it.
    fn read(
        &mut self,
        pong: &Pong,
        shot: &Shot,
        end: End,
        style: &Style,
        luck: f64,
    ) -> Option<f64> {
        let judged_speed = shot.rally_speed * if shot.is_smashed() { SMASH_ERROR } else { 1.0 };
        let error = luck * style.error * judged_speed / JUDGED_SPEED;
        let (landing, steps) = (pong.landing(&shot.ball, end), pong.steps_to_reach(shot, end));
        match style.habit {
            _ if steps > style.notice => resting_place(pong, end, style),
            Some(Habit::Ducks) if shot.is_smashed() => None,
            Some(Habit::Leaps) => Some(self.leap(pong, shot, end) + error),
            Some(Habit::LeapsAtSmashes) if shot.is_smashed() => {
                Some(self.leap(pong, shot, end) + error)
            }
            Some(Habit::Gloats) if shot.streak_before > 0 && shot.ball.idle < GLOAT_STEPS => None,
            Some(Habit::ShortSighted) if self.is_bouncing(pong, shot, steps) => {
                Some(landing + luck * BOUNCE_ERROR)
            }
            _ => Some(landing + error),
        }
    }

    fn leap(&mut self, pong: &Pong, shot: &Shot, end: End) -> f64 {
        self.first_look
            .take_if(|&mut (stroke, _)| stroke != shot.stroke || shot.ball.idle <= LEAPER_LOOK);
        self.first_look
            .get_or_insert_with(|| (shot.stroke, landing_without_spin(pong, shot, end)))
            .1
    }

    /// Whether a ball that is `steps` away has met a side since its stroke, or will.
    fn is_bouncing(&mut self, pong: &Pong, shot: &Shot, steps: f64) -> bool {
        let unstopped = shot.ball.centre.x + shot.ball.heading.x * per_step(shot.speed()) * steps;
        if !(0.0..pong.tuning.court_size.x).contains(&unstopped) {
            self.bounced = Some(shot.stroke);
        }
        self.bounced == Some(shot.stroke)
    }
}

/// Where a ball would land if it had no spin. An opponent knows how its own court bends a ball.
fn landing_without_spin(pong: &Pong, shot: &Shot, end: End) -> f64 {
    let mut shot = Shot { spin: 0.0, ..*shot };
    for _ in 0..pong.steps_to_reach(&shot, end) as u32 * 3 / 4 {
        shot.curve(pong.court.bend(&shot.ball));
        shot.ball.centre += shot.ball.heading * per_step(shot.speed());
    }
    pong.landing(&shot.ball, end)
}

/// Where it waits while no ball is coming, or `None` to stay where it is.
fn resting_place(pong: &Pong, end: End, style: &Style) -> Option<f64> {
    let middle = pong.tuning.court_size.x / 2.0;
    match (style.habit, pong.court) {
        _ if pong.steps_to_serve > 0 => Some(middle),
        (Some(Habit::StaysPut), _) => None,
        (Some(Habit::Gloats), _) if pong.shots[0].is_smashed() => None,
        (Some(Habit::Drifts), Court::Wind { way }) => Some(middle + way * DRIFT),
        (Some(Habit::Copies), _) => Some(pong.paddles[end.other() as usize].centre.x),
        _ => Some(middle),
    }
}
