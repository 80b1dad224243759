//! A simulated person at the keyboard, in a game with smash and spin.

use std::collections::VecDeque;

use tricade::engine::{Bot, Controls, Game, Gesture, Outcome, Random};
use tricade::games::court::End;
use tricade::games::pong::{Court, Move, Pong, PongBot, PongControls, Rung, Shot};

use crate::support::{ArrowKeys, game};

const REACTION_STEPS: usize = 25;
/// Standard deviations: of the landing point of a ball at 500 units a second, and of a press's time in steps.
const MISJUDGEMENT: f64 = 25.0;
const MISTIMING: f64 = 5.0;
/// The middle of the time in which a press smashes, in steps before the ball.
const BEST_PRESS: f64 = 4.0;
/// Seven presses a second.
const STEPS_PER_MASH: u32 = 14;
const RUN_UP_STEPS: f64 = 8.0;
/// Units: from the middle to where it aims, and how far a curve and the wind carry a ball.
const CORNER: f64 = 170.0;
const CURVE_DRIFT: f64 = 75.0;
const WIND_DRIFT: f64 = 55.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactic {
    /// Gets in front of the ball, and tries to smash one in three. So do the others, unless they say more.
    Usual,
    NeverSmash,
    /// Tries to smash every ball.
    Smash,
    /// Presses all the time.
    Mash,
    /// Aims and curves to the side where the opponent will not be.
    FarSide,
    Curve,
    /// Aims and curves towards the nearer wall.
    Bank,
    SmashBack,
    /// Walks away from where its own shot will land.
    Lure,
    CurvedSmash,
}

impl Tactic {
    pub const ALL: [Self; 10] = {
        use Tactic::*;
        [Usual, NeverSmash, Smash, Mash, FarSide, Curve, Bank, SmashBack, Lure, CurvedSmash]
    };

    /// The one that the game's tip describes.
    pub fn against(rung: Rung) -> Self {
        match rung {
            Rung::Pip => Self::Smash,
            Rung::Moss | Rung::Gale => Self::FarSide,
            Rung::Ribbit => Self::Curve,
            Rung::Digby => Self::Bank,
            Rung::Tusk => Self::SmashBack,
            Rung::Echo => Self::Lure,
            Rung::Nova => Self::CurvedSmash,
        }
    }
}

pub struct Climber {
    tactic: Tactic,
    seed: u64,
    keys: PongControls,
    arrows: ArrowKeys,
    /// Where it has wanted the paddle on each of the last steps, the oldest first.
    wishes: VecDeque<f64>,
    steps: u32,
    /// The last stroke that it has meant to smash, and the step of that press.
    pressed_for: u64,
    press_at: u32,
}

impl Climber {
    pub fn new(tactic: Tactic, seed: u64) -> Self {
        let wishes = VecDeque::from([200.0; REACTION_STEPS]);
        Self {
            tactic,
            seed,
            keys: PongControls::default(),
            arrows: ArrowKeys::default(),
            wishes,
            steps: 0,
            pressed_for: 0,
            press_at: 0,
        }
    }

    pub fn next_move(&mut self, pong: &Pong) -> Move {
        let (paddle, middle) = (pong.paddles[0], pong.tuning.court_size.x / 2.0);
        self.steps += 1;

        let mut run_up = None;
        let wish = if let Some(shot) = pong.incoming(End::Bottom) {
            let mut random = Random::new(!self.seed, shot.stroke);
            let doubt = MISJUDGEMENT * shot.speed() / 500.0;
            let error = random.bell() * doubt;
            let (steps, press) =
                (pong.steps_to_reach(shot, End::Bottom), BEST_PRESS + random.bell() * MISTIMING);
            let landing = pong.landing(&shot.ball, End::Bottom) + error;
            if self.smashes(shot, random.below(3) == 0)
                && steps < 20.0
                && self.pressed_for != shot.stroke
            {
                self.pressed_for = shot.stroke;
                self.press_at = self.steps + (steps - press).max(0.0) as u32;
            }
            let (heading, way) = self.aim(pong, landing);
            run_up = (way != 0.0 && steps < RUN_UP_STEPS).then_some(way * middle);
            // It uses only as much of the paddle's end as it can risk.
            let spare = (paddle.size.x / 2.0 - 1.5 * doubt).max(0.0);
            let stance = paddle.stance(&shot.ball, landing, heading);
            stance.clamp(landing - spare, landing + spare)
                - way * (RUN_UP_STEPS - 1.0) * pong.key_speed()
        } else {
            self.resting_place(pong)
        };
        self.wishes.push_back(wish);
        let gap = self.wishes.pop_front().unwrap() - paddle.centre.x;
        let steering = self.arrows.steer(run_up.unwrap_or(gap), pong.key_speed());
        let presses = self.steps == self.press_at
            || self.tactic == Tactic::Mash && self.steps.is_multiple_of(STEPS_PER_MASH);
        for gesture in steering.into_iter().chain(presses.then_some(Gesture::Act)) {
            self.keys.handle(pong, 0, gesture);
        }
        self.keys.next_move(pong, 0)
    }

    fn smashes(&self, shot: &Shot, feels_like_it: bool) -> bool {
        match self.tactic {
            Tactic::NeverSmash | Tactic::Mash => false,
            Tactic::Smash | Tactic::CurvedSmash => true,
            Tactic::SmashBack => shot.is_smashed() || feels_like_it,
            _ => feels_like_it,
        }
    }

    /// The sideways heading that it tries for, and the way that it curves the ball, or 0.
    fn aim(&self, pong: &Pong, from: f64) -> (f64, f64) {
        let middle = pong.tuning.court_size.x / 2.0;
        let outwards = (from - middle).signum();
        match self.tactic {
            Tactic::Curve | Tactic::CurvedSmash => (0.0, outwards),
            Tactic::Bank => (0.5 * outwards, outwards),
            Tactic::FarSide => {
                let target = match pong.court {
                    Court::Wind { way } => middle - way * (CORNER + WIND_DRIFT),
                    _ => middle + CORNER.copysign(middle - pong.paddles[1].centre.x),
                };
                // Beside a wall there is no room to get outside the ball, so the way across is off that wall.
                if (from - middle).abs() > 90.0 && (target - middle).signum() != outwards {
                    return (0.5 * outwards, 0.0);
                }
                let way = if (target - from).abs() > CURVE_DRIFT {
                    (target - from).signum()
                } else {
                    0.0
                };
                ((target - from - way * CURVE_DRIFT) / 480.0, way)
            }
            _ => (0.0, 0.0),
        }
    }

    fn resting_place(&self, pong: &Pong) -> f64 {
        let middle = pong.tuning.court_size.x / 2.0;
        match pong.incoming(End::Top) {
            Some(shot)
                if self.tactic == Tactic::Lure
                    && shot.ball.centre.y > pong.tuning.court_size.y / 2.0 =>
            {
                middle + middle.copysign(middle - pong.landing(&shot.ball, End::Top))
            }
            _ => middle,
        }
    }
}

/// Whether the person wins, and the seconds that the match takes.
pub fn play(query: &str, tactic: Tactic, seed: u64) -> (bool, f64) {
    let mut pong: Pong = game(query, seed);
    let (mut person, mut bot) = (Climber::new(tactic, seed), PongBot::default());
    while pong.outcome().is_none() {
        pong.step([person.next_move(&pong), bot.next_move(&pong, 1)], &mut Vec::new());
    }
    (pong.outcome() == Some(Outcome::Won), f64::from(person.steps) / 100.0)
}

/// The share of matches that the person wins, and the median of their seconds.
pub fn rate(query: &str, tactic: Tactic, matches: u64) -> (f64, f64) {
    let (wins, mut seconds): (Vec<_>, Vec<_>) =
        (0..matches).map(|seed| play(query, tactic, seed)).unzip();
    seconds.sort_by(f64::total_cmp);
    (
        wins.into_iter().filter(|&has_won| has_won).count() as f64 / matches as f64,
        seconds[seconds.len() / 2],
    )
}

pub fn link_to(rung: Rung) -> String {
    format!("mode=ladder&rung={}", rung.number())
}
