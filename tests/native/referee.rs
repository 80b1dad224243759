//! Plays the ball games with well-placed paddles and checks each step by sampling the ball's path.
//! It shares no geometry with the collision code.

use glam::DVec2;
use strum::VariantArray;
use tricade::engine::{Cue, Event, Game, Outcome, Random};
use tricade::games::breakout::levels::LevelSet;
use tricade::games::breakout::run::{self, MOST_BALLS, MOST_WAITING_HITS, Perk, Run, RunPhase};
use tricade::games::breakout::{Action, Campaign, Input, LevelBot, LevelPlay, Pickup};
use tricade::games::breakout::{Breakout, Play};
use tricade::games::court::{Ball, Paddle};
use tricade::games::pong::{Move, Pong};

use crate::runner::{Person, Policy};
use crate::support::game;

pub const SLACK: f64 = 0.01;
const PONG_RETURNS: u32 = 44;

#[derive(Debug, Default, PartialEq)]
pub struct Faults {
    pub through: u32,
    pub double_hits: u32,
    pub slow_serves: u32,
    pub stalls: u32,
    pub flat: u32,
}

#[derive(Default)]
pub struct Referee {
    pub faults: Faults,
    pub steps: u64,
    pub top_speed: f64,
    /// In steps, on the ladder.
    pub longest_point: u32,
    since_progress: u32,
    since_return: u32,
}

/// A box, as its centre and size.
pub type Solid = (DVec2, DVec2);

pub fn is_inside(centre: DVec2, radius: f64, (middle, size): Solid) -> bool {
    ((centre - middle).abs() - size / 2.0).max(DVec2::ZERO).length() < radius - SLACK
}

/// Whether a ball's step, by way of its contacts, enters a solid or leaves the court.
fn trespasses(
    mut from: DVec2,
    ball: &Ball,
    events: &[Event],
    solids: &[Solid],
    court: DVec2,
) -> bool {
    let (radius, mut solids) = (ball.radius, solids.to_vec());
    let contacts =
        events.iter().filter(|event| matches!(event.cue, Cue::Bounce | Cue::Return | Cue::Break));
    let stops = contacts.map(|event| (DVec2::from(event.at) * court, event.cue == Cue::Break));
    stops.chain([(ball.centre, false)]).any(|(to, breaks)| {
        let samples = from.distance(to).ceil().max(1.0);
        let found = (1..=samples as u32).map(|i| from.lerp(to, f64::from(i) / samples)).any(|at| {
            at.min_element() < radius - SLACK
                || at.x > court.x - radius + SLACK
                || solids.iter().any(|&solid| is_inside(at, radius, solid))
        });
        // A brick stops being solid at the contact that breaks it.
        solids.retain(|&solid| !(breaks && is_inside(to, radius + 2.0 * SLACK, solid)));
        from = to;
        found
    })
}

/// The bricks and the boss's eyes that are near a ball.
fn bricks_around(run: &Run, ball: &Ball) -> Vec<Solid> {
    let size = DVec2::new(40.0, 20.0);
    let own = ((ball.centre - run.wall.origin) / size).floor().as_ivec2();
    let places = (own.y - 2..=own.y + 2).flat_map(|y| (own.x - 1..=own.x + 1).map(move |x| (x, y)));
    let is_brick = |&(x, y): &(i32, i32)| {
        (0..10).contains(&x)
            && y >= 0
            && matches!(run.wall.cells().get((y * 10 + x) as usize), Some(Some(_)))
    };
    let centre =
        |(x, y): (i32, i32)| run.wall.origin + (DVec2::new(x.into(), y.into()) + 0.5) * size;
    places.filter(is_brick).map(|place| (centre(place), size)).collect()
}

/// Jumps under the ball, at `offset` from −1 at one tip to 1 at the other, and waits there.
fn place(paddle: &Paddle, ball: &Ball, offset: f64, width: f64) -> i16 {
    let coming = (paddle.centre.y - ball.centre.y) * ball.heading.y > 0.0;
    let x = ball.landing(paddle.line(ball), width) - offset * (paddle.size.x / 2.0 - 1.0);
    if coming { (x - paddle.centre.x).round() as i16 } else { 0 }
}

impl Referee {
    pub fn pong(&mut self, seed: u64) {
        let mut pong: Pong = game("", seed);
        let (mut random, mut offset, mut returns) = (Random::new(seed, 999), 0.0, 0);
        while pong.steps_to_serve > 0 {
            pong.step(Default::default(), &mut Vec::new());
        }
        (self.since_progress, self.since_return) = (0, 99);
        while returns < PONG_RETURNS && pong.outcome().is_none() {
            let (from, mut events) = (pong.shots[0].ball.centre, Vec::new());
            let court = pong.tuning.court_size;
            pong.step(
                pong.paddles.map(|paddle| {
                    Move::sliding(place(&paddle, &pong.shots[0].ball, offset, court.x))
                }),
                &mut events,
            );
            let solids = pong.paddles.map(|paddle| (paddle.centre, paddle.size));
            self.faults.slow_serves += u32::from(returns == 0 && self.since_progress == 200);
            if self.judge(from, &pong.shots[0].ball, pong.rally_speed(), &events, &solids, court) {
                (returns, offset) = (returns + 1, random.spread());
            }
        }
        self.faults.through += u32::from(pong.outcome().is_some());
    }

    pub fn breakout(&mut self, seed: u64) {
        let mut game = LevelPlay::new(None, 1, seed);
        let (mut random, court) = (Random::new(seed, 999), game.tuning.court);
        let (mut offset, mut solids) = (random.spread(), Vec::new());
        game.step(
            Input { slide: (offset * 150.0) as i16, action: Some(Action::Launch) },
            &mut Vec::new(),
        );
        (self.since_progress, self.since_return) = (0, 99);
        while game.outcome.is_none() && self.since_progress <= 3000 {
            let (ball, mut events) = (game.balls[0].ball, Vec::new());
            let near = |index: usize| {
                let centre =
                    DVec2::new((index % 5) as f64 * 100.0 + 50.0, (index / 5) as f64 * 30.0 + 15.0);
                ((centre.y - ball.centre.y).abs() < 40.0)
                    .then_some((centre, DVec2::new(100.0, 30.0)))
            };
            solids.clear();
            solids.extend(game.wall.bricks().filter_map(|(index, _)| near(index)));
            game.step(
                Input { slide: place(&game.paddle, &ball, offset, court.x), action: None },
                &mut events,
            );
            solids.push((game.paddle.centre, game.paddle.size));
            if self.judge(ball.centre, &game.balls[0].ball, game.speed(), &events, &solids, court) {
                offset = random.spread();
            }
        }
        self.faults.through += u32::from(game.outcome == Some(Outcome::Lost));
    }

    /// A level under rules 2, played by the bot, with a pick-up of any kind every second. Only a lone
    /// ball's path is sampled, since events do not tell whose contact they are.
    pub fn campaign(&mut self, seed: u64) {
        let campaign = Campaign::of(LevelSet::built_in()).starting_at(seed as usize % 20);
        let (mut game, mut bot) = (LevelPlay::new(Some(&campaign), 2, seed), LevelBot::default());
        let bricks = |game: &LevelPlay| -> Vec<Solid> {
            let centre = |cell: usize| {
                DVec2::new((cell % 14 * 40 + 20) as f64, (cell / 14 * 20 + 10) as f64)
            };
            game.wall.bricks().map(|(cell, _)| (centre(cell), DVec2::new(40.0, 20.0))).collect()
        };
        for step in 0..3000 {
            if step % 100 == 0 {
                game.apply(Pickup::Random);
            }
            let (before, mut events) = (game.clone(), Vec::new());
            game.step(bot.next_move(&game), &mut events);
            if game.shows_tally() || game.outcome.is_some() {
                return;
            }
            // A brick that broke or grew in this step was not solid for all of it.
            let mut solids = bricks(&game);
            if before.wall.cells() != game.wall.cells() {
                let earlier = bricks(&before);
                solids.retain(|solid| earlier.contains(solid));
            }
            let is_lone = before.balls.len() == 1 && game.balls.len() == 1 && !game.serving;
            // The paddle's end may push a ball that is already lost past the side wall.
            let flying = game.balls.iter().filter(|in_play| in_play.held.is_none());
            let flying = flying.map(|in_play| in_play.ball);
            for ball in flying.filter(|ball| !game.paddle.is_passed_by(ball)) {
                let through = if is_lone && before.powers.shots.is_empty() {
                    let mut contacts = events.clone();
                    contacts
                        .iter_mut()
                        .filter(|event| event.cue != Cue::Catch)
                        .for_each(|event| event.cue = Cue::Bounce);
                    trespasses(
                        before.balls[0].ball.centre,
                        &ball,
                        &contacts,
                        &solids,
                        game.tuning.court,
                    )
                } else {
                    solids.iter().any(|&solid| is_inside(ball.centre, ball.radius, solid))
                };
                self.faults.through += u32::from(through);
            }
            self.top_speed = self.top_speed.max(game.speed());
            self.steps += 1;
        }
    }

    /// A whole run by the simulated person, at any tier, with up to three perks to start with and random
    /// ones after. A stall is 10 s of play in which no brick breaks and no boss is hurt.
    pub fn run(&mut self, seed: u64) {
        let mut game: Breakout = game(&format!("mode=run&perks=all&tier={}", seed % 5 + 1), seed);
        let (mut person, mut random) =
            (Person::new(Policy::AtRandom, seed), Random::new(seed, 999));
        if let Play::Run(run) = &mut game.play {
            let mut gifts = Perk::VARIANTS.to_vec();
            random.shuffle(&mut gifts);
            gifts[..seed as usize % 4].iter().for_each(|&perk| run.take(perk));
        }
        let mut events = Vec::new();
        self.since_progress = 0;
        while game.outcome().is_none() {
            let was_playing = game.run().unwrap().phase == RunPhase::Playing;
            events.clear();
            game.step(person.next_move(&game), &mut events);
            let run = game.run().unwrap();
            if events.iter().any(|event| matches!(event.cue, Cue::Break | Cue::Hurt)) {
                self.since_progress = 0;
            } else if was_playing {
                self.since_progress += 1;
                self.faults.stalls += u32::from(self.since_progress == 1000);
            }
            if was_playing && run.phase == RunPhase::Playing {
                self.judge_run(run, &events);
            }
        }
    }

    /// A ball moves less than its radius in a step, so one that is never inside a solid has crossed none.
    /// A lone ball's path is sampled too.
    fn judge_run(&mut self, run: &Run, events: &[Event]) {
        assert!(run.balls.len() <= MOST_BALLS && run.waiting_hits.len() <= MOST_WAITING_HITS);
        let paddle = (run.paddle.centre, run.paddle.size);
        let face = run.paddle.centre.y - run.paddle.size.y / 2.0;
        let is_contact = |event: &&Event| matches!(event.cue, Cue::Bounce | Cue::Return);
        for ball in run.balls.iter().map(|flying| &flying.ball) {
            if ball.centre.y > face {
                let is_over_paddle = (ball.centre.x - paddle.0.x).abs() < paddle.1.x / 2.0;
                self.faults.through += u32::from(ball.previous.y <= face && is_over_paddle);
                continue;
            }
            let bricks = bricks_around(run, ball);
            let stands_inside = trespasses(ball.centre, ball, &[], &bricks, run::COURT)
                || is_inside(ball.centre, ball.radius, paddle);
            // The paddle lifts a ball that it runs into.
            let has_jumped = ball.previous.distance(ball.centre) > ball.radius + SLACK
                && ball.centre.y < face - 30.0;
            let has_crossed = run.balls.len() == 1 && !bricks.is_empty() && {
                let contacts = Vec::from_iter(events.iter().filter(is_contact).copied());
                let own = contacts.iter().all(|event| {
                    (DVec2::from(event.at) * run::COURT).distance(ball.centre) <= ball.radius
                });
                own && trespasses(ball.previous, ball, &contacts, &bricks, run::COURT)
            };
            self.faults.through += u32::from(stands_inside || has_jumped || has_crossed);
            self.faults.flat += u32::from(ball.heading.y.abs() < 0.258);
        }
        self.top_speed = self.top_speed.max(run.speed());
        self.steps += 1;
    }

    /// Returns whether a paddle returned the ball.
    fn judge(
        &mut self,
        from: DVec2,
        ball: &Ball,
        speed: f64,
        events: &[Event],
        solids: &[Solid],
        court: DVec2,
    ) -> bool {
        let count = |cue| events.iter().filter(|event| event.cue == cue).count() as u32;
        let returns = count(Cue::Return);

        self.faults.through += u32::from(trespasses(from, ball, events, solids, court));
        self.faults.double_hits += u32::from(returns > 1 || returns == 1 && self.since_return < 20);
        self.faults.flat += u32::from(ball.heading.y.abs() < 0.258);
        self.since_return = if returns > 0 { 0 } else { self.since_return + 1 };
        self.since_progress =
            if returns + count(Cue::Break) > 0 { 0 } else { self.since_progress + 1 };
        self.faults.stalls += u32::from(self.since_progress == 3000);
        self.top_speed = self.top_speed.max(speed);
        self.steps += 1;
        returns > 0
    }
}
