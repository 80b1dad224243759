//! A worked example of each perk, at its first level.

use glam::DVec2;
use strum::VariantArray;
use tricade::engine::{Cue, Event};
use tricade::games::breakout::run::{
    MOST_BALLS, Perk, Run, RunBall, RunOptions, RunPhase, Tier, drawn_wall,
};
use tricade::games::breakout::{Action, BrickKind, Input};
use tricade::games::court::Ball;

use crate::runner::{Policy, play};

/// Keeps a wall from being nearly cleared, which would make it fall.
const ROOF: &str = "kjkjkjkjkj\n..........\n";
const FULL: &str = "dededededededededededededededededededede";

/// A launched run with these perks, on a wall that has these rows under a roof.
fn run_with(perks: &[Perk], rows: &str) -> Run {
    let mut run = Run::new(RunOptions::at(Tier::FIRST), 1, 1);
    perks.iter().for_each(|&perk| run.take(perk));
    run.wall = drawn_wall(&[ROOF, rows].concat(), 0);
    run.step(Input::default(), &mut Vec::new());
    run.step(Input { slide: 0, action: Some(Action::Launch) }, &mut Vec::new());
    run
}

fn step(run: &mut Run) -> Vec<Event> {
    let mut events = Vec::new();
    run.step(Input::default(), &mut events);
    events
}

/// Keeps what the first ball has done in its flight.
fn put_ball(run: &mut Run, at: DVec2, heading: DVec2) {
    run.balls[0].ball = Ball::new(at, run.stats.ball_radius, heading);
}

/// Waits with every ball kept out of the way.
fn wait(run: &mut Run, steps: u32) {
    for _ in 0..steps {
        for flying in &mut run.balls {
            flying.ball.centre = DVec2::new(200.0, 400.0);
        }
        step(run);
    }
}

/// Hits a brick from below. Rows are counted from under the roof.
fn hit(run: &mut Run, column: usize, row: usize) {
    let brick = run.wall.rect((row + 2) * 10 + column);
    let below = DVec2::new(brick.centre().x, brick.max.y + run.stats.ball_radius + 1.0);
    put_ball(run, below, DVec2::NEG_Y);
    step(run);
}

/// Drops the first ball on the paddle, this many units right of its middle.
fn bounce(run: &mut Run, off: f64) {
    let above = run.paddle.centre + DVec2::new(off, -7.0 - run.stats.ball_radius);
    put_ball(run, above, DVec2::Y);
    step(run);
}

fn lose_ball(run: &mut Run) {
    put_ball(run, DVec2::new(20.0, 592.0), DVec2::Y);
    step(run);
}

/// The hits that each brick of a row still takes.
fn hits_in(run: &Run, row: usize) -> String {
    let cells = &run.wall.cells()[(row + 2) * 10..][..10];
    cells.iter().map(|cell| cell.map_or('.', |brick| char::from(b'0' + brick.hits))).collect()
}

/// How many of 400 tries pass the check.
fn tries(perk: Perk, check: impl Fn(&mut Run) -> bool) -> usize {
    let passes = |&seed: &u64| {
        let mut run = Run::new(RunOptions::at(Tier::FIRST), 1, seed);
        run.take(perk);
        run.wall = drawn_wall(&[ROOF, "ddeeeeeeee"].concat(), 0);
        run.step(Input { slide: 0, action: Some(Action::Launch) }, &mut Vec::new());
        check(&mut run)
    };
    (0..400).filter(passes).count()
}

#[test]
fn every_perk_fires_in_play() {
    for &perk in Perk::VARIANTS {
        let fires = |seed| {
            play("perks=all", Policy::AtRandom, Some(perk), seed).end.held(perk).unwrap().firings
                > 0
        };
        assert!((0..10).any(fires), "{perk:?}");
    }
}

#[test]
fn each_level_changes_the_number_the_same_way() {
    for perk in Perk::VARIANTS {
        let numbers = perk.card().numbers;
        assert!(
            numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b),
            "{perk:?}"
        );
    }
}

#[test]
fn a_third_pick_in_a_family_raises_its_perks_and_no_others() {
    let levels = |perks| Vec::from_iter(run_with(perks, "").build.iter().map(|held| held.level));
    assert_eq!(levels(&[Perk::Twins, Perk::Spark, Perk::Hatch]), [1, 1, 1]);
    assert_eq!(
        levels(&[Perk::Twins, Perk::Spark, Perk::Hatch, Perk::Hatch, Perk::Wings]),
        [2, 1, 3, 2]
    );
}

#[test]
fn twins_hatch_and_juggler_add_balls_and_wings_follow_them() {
    let mut run = run_with(&[Perk::Twins, Perk::Wings], "");
    assert_eq!(run.paddle.size.x, 95.0);
    wait(&mut run, 200);
    assert_eq!((run.balls.len(), run.paddle.size.x), (3, 106.0));

    let mut run = run_with(&[Perk::Hatch], "dddddddddd");
    (0..9).for_each(|column| hit(&mut run, column, 0));
    assert_eq!(run.balls.len(), 1);
    hit(&mut run, 9, 0);
    assert_eq!(run.balls.len(), 2);

    let mut run = run_with(&[Perk::Juggler], "");
    let balls = Vec::from_iter((0..9).map(|_| (bounce(&mut run, 0.0), run.balls.len()).1));
    assert_eq!(balls, [1, 1, 1, 1, 1, 1, 1, 1, 2]);
}

#[test]
fn no_perk_adds_a_ball_past_the_bound() {
    let mut run = run_with(&[Perk::Juggler; 5], "");
    for _ in 0..40 {
        bounce(&mut run, 0.0);
        wait(&mut run, 1);
    }
    assert_eq!((run.balls.len(), run.build[0].firings), (MOST_BALLS, 7));
}

#[test]
fn chances_are_as_their_sentences_say() {
    let forks = tries(Perk::Fork, |run| {
        put_ball(run, DVec2::new(200.0, 8.0), DVec2::NEG_Y);
        step(run);
        run.balls.len() == 2
    });
    let sparks = tries(Perk::Spark, |run| (hit(run, 5, 0), !run.waiting_hits.is_empty()).1);
    let dominoes = tries(Perk::Domino, |run| {
        hit(run, 1, 0);
        wait(run, 30);
        assert_eq!(&hits_in(run, 0)[1..], ".11111111");
        hits_in(run, 0).starts_with('.')
    });
    for (count, percent) in [(forks, 40), (sparks, 25), (dominoes, 45)] {
        assert!(count.abs_diff(percent * 4) < 30, "{count} in 400 for {percent}%");
    }
}

#[test]
fn farewell_shoots_from_a_lost_ball_even_the_last() {
    let mut run = run_with(&[Perk::Farewell], "cccccccccc");
    lose_ball(&mut run);
    (0..70).for_each(|_| drop(step(&mut run)));
    assert_eq!((run.phase, hits_in(&run, 0).as_str()), (RunPhase::Serving, "1113333333"));
}

#[test]
fn boulder_and_parachute_need_a_lone_ball() {
    let mut run = run_with(&[Perk::Boulder, Perk::Parachute], "cc........");
    let falling = Ball::new(DVec2::new(100.0, 300.0), 7.0, DVec2::Y);
    let facts = |run: &Run| {
        (run.balls[0].ball.radius, run.speed_of(&falling) < run.speed(), run.stats.shows_landing)
    };
    hit(&mut run, 0, 0);
    assert_eq!(facts(&run), (9.0, true, true));
    run.balls.push(RunBall::new(falling));
    wait(&mut run, 1);
    hit(&mut run, 1, 0);
    assert_eq!((facts(&run), hits_in(&run, 0).as_str()), ((7.0, false, false), "12........"));
}

#[test]
fn plough_and_ricochet_steer_after_one_break_and_not_the_next() {
    let mut run = run_with(&[Perk::Plough], "dd........");
    let rises =
        [0, 1].map(|column| (hit(&mut run, column, 0), run.balls[0].ball.heading.y < 0.0).1);
    assert_eq!(rises, [true, false]);

    let mut run = run_with(&[Perk::Ricochet], "....d..d..\n...d......");
    hit(&mut run, 4, 0);
    assert!(run.balls[0].ball.heading.x < -0.9);
    hit(&mut run, 7, 0);
    assert_eq!(run.balls[0].ball.heading, DVec2::Y);
}

#[test]
fn ricochet_takes_over_where_plough_ends_in_either_order() {
    for perks in [[Perk::Plough, Perk::Ricochet], [Perk::Ricochet, Perk::Plough]] {
        let mut run = run_with(&perks, "....d..d..\n...d......");
        hit(&mut run, 7, 0);
        assert_eq!(run.balls[0].ball.heading, DVec2::NEG_Y);
        hit(&mut run, 4, 0);
        assert!(run.balls[0].ball.heading.x < -0.9);
        assert!(run.build.iter().all(|held| held.firings == 1));
    }
}

#[test]
fn a_streak_outlasts_two_balls_that_have_both_hit() {
    let mut run = run_with(&[Perk::Streak], FULL);
    hit(&mut run, 0, 3);
    run.balls.insert(0, RunBall::new(run.balls[0].ball));
    hit(&mut run, 5, 3);
    bounce(&mut run, 0.0);
    run.balls.swap(0, 1);
    bounce(&mut run, 0.0);
    assert_eq!(run.multiplier, 3);
}

#[test]
fn quake_and_bullseye_carry_the_balls_hit_to_other_bricks() {
    let mut run = run_with(&[Perk::Quake], "cccccccccc\ncc........");
    (0..9).for_each(|_| bounce(&mut run, 0.0));
    wait(&mut run, 40);
    assert_eq!([0, 1].map(|row| hits_in(&run, row)), ["3322222222", "22........"]);

    for (off, expected) in [(0.0, "3222"), (30.0, "3332")] {
        let mut run = run_with(&[Perk::Bullseye], &"c.........".repeat(4));
        bounce(&mut run, off);
        hit(&mut run, 0, 3);
        wait(&mut run, 20);
        assert_eq!(String::from_iter((0..4).map(|row| hits_in(&run, row).remove(0))), expected);
    }
}

#[test]
fn powder_and_aftershock_blast_their_neighbours() {
    let bombs = |perks: &[Perk]| {
        let mut run = run_with(perks, "");
        run.begin_wall(1);
        run.wall.bricks().filter(|(_, brick)| brick.kind == BrickKind::Explosive).count()
    };
    assert_eq!(bombs(&[Perk::Powder]), bombs(&[]) + 3);

    let mut run = run_with(&[Perk::Aftershock], "cccccccccc\ndddddddddd");
    (0..10).for_each(|column| hit(&mut run, column, 1));
    wait(&mut run, 20);
    assert_eq!(hits_in(&run, 0), "3333333311");
}

#[test]
fn a_net_saves_one_ball() {
    let mut run = run_with(&[Perk::Net], "dddddddddd");
    (0..7).for_each(|column| hit(&mut run, column, 0));
    assert!(!run.has_net);
    hit(&mut run, 7, 0);
    for lives in [3, 2] {
        put_ball(&mut run, DVec2::new(20.0, 500.0), DVec2::Y);
        (0..30).for_each(|_| drop(step(&mut run)));
        assert_eq!((run.lives, run.has_net), (lives, false));
    }
}

#[test]
fn a_cracked_brick_burns_down_at_one_pace() {
    let mut run = run_with(&[Perk::Ember], "c.........");
    hit(&mut run, 0, 0);
    wait(&mut run, 598);
    assert!(run.wall.cells()[20].is_some_and(|brick| brick.is_burning && brick.hits == 2));
    wait(&mut run, 2);
    assert_eq!((hits_in(&run, 0).as_str(), run.waiting_hits.len()), ("1.........", 1));
}

#[test]
fn coins_and_bounty_buy_lives_and_a_tenth_life_is_points() {
    let mut run = run_with(&[Perk::Coins], FULL);
    let dropped = [0, 1, 2].map(|column| (hit(&mut run, column, 3), run.coins.len()).1);
    assert_eq!(dropped, [0, 1, 2]);
    let (mut coin, score) = (run.coins[0], run.score);
    coin.centre = run.paddle.centre;
    run.coins = vec![coin; 24];
    wait(&mut run, 1);
    assert_eq!((run.lives, run.score - score), (4, 24 * 250));

    let mut run = run_with(&[Perk::Bounty], "");
    run.score = 21_999;
    wait(&mut run, 5);
    assert_eq!(run.lives, 3);
    run.score += 1;
    wait(&mut run, 5);
    assert_eq!(run.lives, 4);
    (run.lives, run.score) = (9, 44_000);
    assert!(step(&mut run).iter().all(|event| event.cue != Cue::Life));
    assert_eq!((run.lives, run.score), (9, 46_000));
}

#[test]
fn a_streak_outlasts_the_paddle_until_a_return_hits_nothing() {
    for (perks, expected) in [(&[Perk::Streak][..], [10, 4, 1]), (&[], [10, 1, 1])] {
        let mut run = run_with(perks, FULL);
        (0..15).for_each(|brick| hit(&mut run, brick % 10, 3 - brick / 10));
        let before = run.multiplier;
        let after = [(); 2].map(|()| (bounce(&mut run, 0.0), run.multiplier).1);
        assert_eq!([before, after[0], after[1]], expected);
    }
}

#[test]
fn cannon_daredevil_and_overdrive_pay_for_their_risk() {
    let mut run = run_with(&[Perk::Cannon], "dd........");
    hit(&mut run, 0, 0);
    assert_eq!((run.paddle.size.x, run.darts.len()), (86.0, 0));
    hit(&mut run, 1, 0);
    wait(&mut run, 1000 / 10 - 1);
    assert_eq!(run.held(Perk::Cannon).unwrap().firings, 2);

    let mut run = run_with(&[Perk::Daredevil], "");
    let darts = [20.0, 40.0].map(|off| (bounce(&mut run, off), run.darts.len()).1);
    assert_eq!((darts, run.score), ([0, 3], 500));

    let (mut run, plain) = (run_with(&[Perk::Overdrive], "b........."), run_with(&[], ""));
    assert_eq!(run.speed(), plain.speed() * 1.05);
    hit(&mut run, 0, 0);
    assert_eq!(run.score, 65);
}
