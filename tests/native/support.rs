use std::rc::Rc;

use tricade::engine::{Controller, Direction, Game, Gesture, Playable, Random};
use tricade::games::pong::Pong;
use tricade::games::snake::{SnakeBot, SnakeGame};
use tricade::round::{Action, Loading, Round, RoundStart, Session, Setup};
use tricade::route::Query;

use crate::autoplay::Autoplay;

pub fn setup<G: Playable>(query: &str) -> Setup<G> {
    let (setup, error) = Setup::read(&Query::parse(query));
    assert_eq!(error, None);
    setup
}

pub fn game<G: Playable>(query: &str, seed: u64) -> G {
    G::new(&setup::<G>(query).config, 1, seed)
}

/// The end of a round of Snake that the autopilot plays.
pub fn autopiloted(query: &str, seed: u64) -> SnakeGame {
    let (mut snake, mut pilot) = (game::<SnakeGame>(query, seed), SnakeBot::default());
    while snake.outcome().is_none() {
        snake.step(pilot.autopilot(&snake), &mut Vec::new());
    }
    snake
}

pub fn start(fresh_seed: u64) -> RoundStart {
    RoundStart { id: fresh_seed as u32, fresh_seed, today: 20_000 }
}

/// The key that a simulated person holds to move a paddle.
#[derive(Default)]
pub struct ArrowKeys(Option<Direction>);

impl ArrowKeys {
    /// The releases and presses that head for a place `gap` units to the right, at `speed` units a step.
    pub fn steer(&mut self, gap: f64, speed: f64) -> Vec<Gesture> {
        let way = if gap < 0.0 { Direction::Left } else { Direction::Right };
        let key = (gap.abs() > speed).then_some(way);
        let held = std::mem::replace(&mut self.0, key);
        if key == held {
            return Vec::new();
        }
        let release = held.map(|key| Gesture::Release(Controller::First, key));
        release.into_iter().chain(key.map(|key| Gesture::Press(Controller::First, key))).collect()
    }
}

/// A round with its own clock.
pub struct TestRound<G: Playable> {
    pub session: Session<G>,
    /// The session's round, or else the last that it had.
    pub round: Rc<Round<G>>,
    pub now: f64,
}

impl<G: Playable> TestRound<G> {
    pub fn start(query: &str) -> Self {
        Self::play(setup(query), start(1))
    }

    pub fn play(setup: Setup<G>, start: RoundStart) -> Self {
        Self::of(Session::play(setup, start, 0.0))
    }

    pub fn of(session: Session<G>) -> Self {
        Self { round: session.round().unwrap().clone(), session, now: 0.0 }
    }

    pub fn send(&mut self, action: Action) {
        if let Some(session) = self.session.reduce(action, self.now) {
            self.round = session.round().unwrap_or(&self.round).clone();
            self.session = session;
        }
    }

    pub fn press(&mut self, direction: Direction) {
        self.send(Action::Gesture(Gesture::Press(Controller::First, direction)));
    }

    pub fn tick_after(&mut self, milliseconds: f64) {
        self.now += milliseconds;
        self.send(Action::Tick);
    }

    /// Fires the interval as the page would.
    pub fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            let Some(period) = self.session.tick_period() else { return };
            self.tick_after(period.into());
        }
    }

    pub fn game(&self) -> &G {
        self.round.game()
    }
}

/// One level's text. Rows are given from the top, and padded with empty cells.
pub fn level_text(name: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| {
        (0..18).map(|y| format!("{:.<14}\n", rows.get(y).unwrap_or(&""))).collect::<String>()
    };
    format!("Level:\nTricade\n{name}\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
}

/// The computer's play, for at most `steps` steps.
pub fn watched<G: Playable>(query: &str, steps: usize) -> TestRound<G> {
    let mut play = TestRound::start(&format!("{query}&autopilot=1"));
    play.ticks(steps);
    play
}

impl<G: Playable> TestRound<G> {
    /// Runs the loading to its end, and counts the ticks that it took.
    pub fn load(loading: Loading<G>) -> (Self, usize) {
        let (mut session, mut ticks) = (Session::load(loading, start(0), 0.0), 0);
        while session.round().is_none() {
            session = session.reduce(Action::Tick, 0.0).unwrap();
            ticks += 1;
        }
        (Self::of(session), ticks)
    }

    pub fn code(&self) -> String {
        self.round.replay().encode()
    }
}

/// Two minutes of Pong by a hand that follows the ball with a tremor, on a mouse of this rate.
pub fn mouse_play(hertz: f64) -> String {
    let (mut play, mut random) =
        (TestRound::<Pong>::start("mode=match&opponent=hard"), Random::new(1, 1));
    let (mut x, mut speed, mut next_report) = (250.0, 0.0, 0.0);
    for _ in 0..12_000 {
        while next_report <= play.now {
            let pull = (play.game().shots[0].ball.centre.x - x) * 900.0 - speed * 50.0
                + random.bell() * 4000.0;
            speed += pull / hertz;
            x += speed / hertz;
            play.send(Action::Gesture(Gesture::PointAt(x / 500.0)));
            next_report += 1000.0 / hertz;
        }
        play.tick_after(10.0);
    }
    assert!(play.round.phase().is_live());
    play.code()
}
