//! A simulated person at the keyboard, for rating Breakout's runs. Like Pong's, they react late and misjudge
//! the ball.

use tricade::engine::{Controls, Cue, Event, Game, Gesture, Outcome, Random};
use tricade::games::breakout::run::{COURT, Family, Perk, Run, RunPhase};
use tricade::games::breakout::{Breakout, BreakoutControls, Input, Play};
use tricade::games::court::{Ball, per_step};

use crate::support::{ArrowKeys, game};

const REACTION_STEPS: u32 = 25;
/// The standard deviation of their guess in units, for a ball of the other speed, and in proportion to
/// the speed for any other.
const MISJUDGEMENT: f64 = 25.0;
const USUAL_SPEED: f64 = 450.0;
/// Steps that they take to launch a ball.
const HESITATION: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub enum Policy {
    /// Any of the first three.
    AtRandom,
    /// A perk of this family, from the fresh set if the first has none.
    KeepsTo(Family),
}

pub struct Person {
    policy: Policy,
    keys: BreakoutControls,
    arrows: ArrowKeys,
    hand: Random,
    mind: Random,
    /// Where the next ball will land, and for how many steps that has been so.
    landing: Option<f64>,
    steps_seen: u32,
    steps_serving: u32,
    target: f64,
}

impl Person {
    pub fn new(policy: Policy, seed: u64) -> Self {
        Self {
            policy,
            keys: BreakoutControls::default(),
            arrows: ArrowKeys::default(),
            hand: Random::new(seed, u64::MAX),
            mind: Random::new(seed, u64::MAX - 1),
            landing: None,
            steps_seen: 0,
            steps_serving: 0,
            target: COURT.x / 2.0,
        }
    }

    pub fn next_move(&mut self, game: &Breakout) -> Input {
        let run = game.run().unwrap();
        self.steps_serving =
            if run.phase == RunPhase::Serving { self.steps_serving + 1 } else { 0 };
        if game.awaits_choice() {
            let answer = self.choose(run);
            self.keys.handle(game, 0, answer);
        } else if self.steps_serving >= HESITATION {
            self.keys.handle(game, 0, Gesture::Act);
        }
        self.watch(run);
        for gesture in self.arrows.steer(self.target - run.paddle.centre.x, game.key_speed()) {
            self.keys.handle(game, 0, gesture);
        }
        self.keys.next_move(game, 0)
    }

    /// With no ball falling, they head for the lowest coin or else the middle. They dodge no stone.
    fn watch(&mut self, run: &Run) {
        let ball = ball_to_meet(run);
        let landing = ball.map(|ball| ball.landing(run.paddle.line(ball), COURT.x));
        let is_as_before = match (landing, self.landing) {
            (Some(now), Some(before)) => (now - before).abs() < 5.0,
            (now, before) => now == before,
        };
        self.landing = landing;
        self.steps_seen = if is_as_before { self.steps_seen + 1 } else { 0 };
        match ball.zip(landing) {
            Some((ball, landing)) if self.steps_seen == REACTION_STEPS => {
                self.target =
                    landing + self.hand.bell() * MISJUDGEMENT * run.speed_of(ball) / USUAL_SPEED;
            }
            None if self.steps_seen >= REACTION_STEPS => {
                self.target = run.coins.first().map_or(COURT.x / 2.0, |coin| coin.centre.x);
            }
            _ => {}
        }
    }

    fn choose(&mut self, run: &Run) -> Gesture {
        let offer = run.offer().unwrap();
        let any = self.mind.below(offer.len());
        let Policy::KeepsTo(family) = self.policy else { return Gesture::Choose(any as u8) };
        match offer.iter().position(|perk| perk.card().family == family) {
            None if run.can_take_fresh_set() => Gesture::Skip,
            place => Gesture::Choose(place.unwrap_or(any) as u8),
        }
    }
}

/// The first to come of those that the paddle can reach in time, or else the last to come.
fn ball_to_meet(run: &Run) -> Option<&Ball> {
    let steps = |ball: &Ball| {
        (run.paddle.line(ball) - ball.centre.y) / ball.heading.y / per_step(run.speed_of(ball))
    };
    let is_in_reach = |ball: &&Ball| {
        let gap = (ball.landing(run.paddle.line(ball), COURT.x) - run.paddle.centre.x).abs();
        gap < run.paddle.size.x / 2.0 + ball.radius + steps(ball) * run.key_speed()
    };
    let by_time = |a: &&Ball, b: &&Ball| steps(a).total_cmp(&steps(b));
    run.falling_balls().filter(is_in_reach).min_by(by_time).or(run.falling_balls().max_by(by_time))
}

/// How one run went.
pub struct Report {
    pub is_won: bool,
    pub score: u32,
    pub seconds: f64,
    /// With a ball in play, between two of these: a brick breaks, or a boss is hurt.
    pub longest_wait: f64,
    pub bricks: u32,
    /// Of those, the ones that fell by themselves.
    pub fallen: u32,
    pub end: Run,
}

/// `gift` is a perk to start with.
pub fn play(options: &str, policy: Policy, gift: Option<Perk>, seed: u64) -> Report {
    let mut game: Breakout = game(&format!("mode=run&{options}"), seed);
    if let (Play::Run(run), Some(perk)) = (&mut game.play, gift) {
        run.take(perk);
        run.begin_wall(0);
    }
    let mut person = Person::new(policy, seed);
    let mut events = Vec::new();
    let (mut milliseconds, mut wait, mut longest_wait, mut bricks, mut fallen) = (0, 0, 0, 0, 0);
    while game.outcome().is_none() {
        milliseconds += game.period();
        events.clear();
        game.step(person.next_move(&game), &mut events);
        let run = game.run().unwrap();
        let count = |cue| events.iter().filter(|event: &&Event| event.cue == cue).count() as u32;
        wait += u32::from(run.phase == RunPhase::Playing);
        longest_wait = longest_wait.max(wait);
        if count(Cue::Break) + count(Cue::Hurt) > 0 {
            wait = 0;
        }
        bricks += count(Cue::Break);
        fallen += count(Cue::Crumble);
    }
    Report {
        is_won: game.outcome() == Some(Outcome::Won),
        score: game.score(),
        seconds: f64::from(milliseconds) / 1000.0,
        longest_wait: f64::from(longest_wait) / 100.0,
        bricks,
        fallen,
        end: game.run().unwrap().clone(),
    }
}
