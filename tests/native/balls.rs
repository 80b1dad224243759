use glam::DVec2;
use proptest::prelude::*;
use strum::VariantArray;
use tricade::engine::{
    Bot, Controller, Cue, Direction, Flight, Game, Gesture, Outcome, Rect, deflect,
};
use tricade::games::breakout::Breakout;
use tricade::games::court::Ball;
use tricade::games::pong::{Move, Pong, PongBot, Rung, Shot};
use tricade::round::{Action, Phase};

use crate::referee::{Faults, Referee, is_inside};
use crate::support::{TestRound, game, start};
use crate::{rival, seeded};

fn pong_with_ball(centre: [f64; 2], heading: [f64; 2], speed: f64) -> Pong {
    let mut pong: Pong = game("", 1);
    let ball = Ball::new(centre.into(), 7.5, DVec2::from(heading).normalize());
    (pong.shots[0], pong.steps_to_serve) = (Shot::new(ball, speed, 1), 0);
    pong
}

fn returns(pong: &mut Pong, slides: impl IntoIterator<Item = i16>) -> usize {
    let mut events = Vec::new();
    slides.into_iter().for_each(|slide| pong.step([slide, 0].map(Move::sliding), &mut events));
    events.iter().filter(|event| event.cue == Cue::Return).count()
}

#[test]
fn well_placed_paddles_find_no_fault() {
    let mut referee = Referee::default();
    (0..100).for_each(|seed| referee.pong(seed));
    (0..20).for_each(|seed| referee.breakout(seed));
    // In the last, the paddle pushes a lost ball against the side wall.
    (0..60).chain([1716]).for_each(|seed| referee.campaign(seed));
    assert_eq!((referee.faults, referee.top_speed), (Faults::default(), 1200.0));
}

#[test]
fn no_court_of_the_ladder_has_a_fault() {
    for &rung in Rung::VARIANTS {
        let mut referee = Referee::default();
        (0..12).for_each(|seed| referee.ladder(rung, seed));
        assert_eq!(referee.faults, Faults::default(), "{rung:?}");
    }
}

#[test]
fn each_opponent_is_as_strong_as_its_name() {
    for (opponent, range) in [("easy", 0.8..=1.0), ("normal", 0.35..=0.65), ("hard", 0.02..=0.2)] {
        let rate = rival::win_rate(opponent, 100);
        assert!(range.contains(&rate), "{opponent}: {rate}");
    }
}

#[test]
fn top_speed_bounces_once_at_every_offset_and_the_offset_sets_the_angle() {
    for x in 193..=307 {
        let mut pong = pong_with_ball([x.into(), 400.0], [0.0, 1.0], 1200.0);
        assert_eq!(returns(&mut pong, [0; 12]), 1, "at {x}");
        assert!((pong.shots[0].ball.heading.x - f64::from(x - 250) / 57.5 * 0.866).abs() < 1e-9);
    }
}

#[test]
fn a_paddle_swept_into_the_ball_hits_once() {
    let mut pong = pong_with_ball([330.0, 451.0], [0.0, 1.0], 267.0);
    assert_eq!(returns(&mut pong, [60, 9, 9, -30, 40, 0, 0]), 1);
    assert_eq!((pong.score(), pong.shots[0].ball.heading.y < 0.0), (10, true));
}

#[test]
fn a_ball_past_the_face_is_lost_and_never_pinned() {
    let mut pong = pong_with_ball([480.0, 458.0], [0.0, 1.0], 267.0);
    assert_eq!((returns(&mut pong, [200]), pong.outcome()), (0, Some(Outcome::Lost)));
}

#[test]
fn the_computer_settles_under_a_straight_ball() {
    let mut pong = pong_with_ball([301.5, 100.0], [0.0, 1.0], 100.0);
    let moves = [0; 60].map(|_| {
        let moves = [Move::default(), PongBot::default().next_move(&pong, 1)];
        pong.step(moves, &mut Vec::new());
        moves[1].slide
    });
    assert_eq!((moves[0], &moves[14..]), (4, &[0; 46][..]));
}

#[test]
fn a_side_a_corner_and_a_seam_each_flip_the_right_axis_once() {
    let brick = |x| ((), Rect::around(DVec2::new(x, 15.0), DVec2::new(100.0, 30.0)));
    for (from, heading, after) in [
        ([230.0, 5.0], [-0.8, 0.6], [0.8, 0.6]),
        ([100.0, 60.0], [0.0, -1.0], [0.0, 1.0]),
        ([88.75, 60.0], [0.6, -0.8], [0.6, 0.8]),
        ([216.0, 60.0], [-0.6, -0.8], [-0.6, 0.8]),
        ([230.0, 46.0], [-0.8, -0.6], [0.8, -0.6]),
    ] {
        let (mut centre, mut heading, mut flight, mut hits) =
            (from.into(), heading.into(), Flight::new(40.0), 0);
        while let Some(((), normal)) =
            flight.next_hit(&mut centre, 15.0, heading, [brick(50.0), brick(150.0)].into_iter())
        {
            (heading, hits) = (deflect(heading, normal), hits + 1);
        }
        assert_eq!((heading.to_array(), hits), (after, 1), "from {from:?}");
    }
}

#[test]
fn a_second_start_changes_nothing() {
    let mut play = TestRound::<Pong>::start("");
    play.ticks(100);
    play.send(Action::Start(start(2)));
    assert_eq!((play.round.phase(), play.round.status().countdown), (Phase::Countdown, Some(2)));
}

#[test]
fn a_key_that_is_let_go_during_a_pause_is_released() {
    let mut play = TestRound::<Pong>::start("");
    play.press(Direction::Left);
    play.ticks(20);
    play.send(Action::Pause);
    play.send(Action::Gesture(Gesture::Release(Controller::First, Direction::Left)));
    play.send(Action::Resume);
    play.ticks(100);
    assert_eq!(play.game().paddles[0].centre.x, 250.0 - 74.0);
}

#[test]
fn versus_gives_each_hand_its_own_paddle() {
    let mut play = TestRound::<Pong>::start("mode=versus");
    play.send(Action::Gesture(Gesture::Drag(Controller::Second, 0.2)));
    play.send(Action::Gesture(Gesture::Drag(Controller::First, -3.0)));
    play.send(Action::Gesture(Gesture::PointAt(0.9)));
    play.ticks(1);
    assert_eq!(play.game().paddles.map(|paddle| paddle.centre.x), [50.0, 350.0]);
    assert!(play.round.status().uncounted.is_some());
}

#[test]
fn the_tick_rate_does_not_change_the_game() {
    let states = [30, 60, 144].map(|rate| {
        let mut play = TestRound::<Breakout>::start("autopilot=1");
        (0..rate * 20).for_each(|_| play.tick_after(1000.0 / f64::from(rate)));
        play.game().clone()
    });
    assert!(states[0].score() > 0 && states[0] == states[1] && states[1] == states[2]);
}

#[test]
fn the_bots_win_and_set_no_record() {
    let (mut pong, mut breakout) =
        (TestRound::<Pong>::start("autopilot=1"), TestRound::<Breakout>::start("autopilot=1"));
    pong.ticks(100_000);
    breakout.ticks(100_000);
    for status in [pong.round.status(), breakout.round.status()] {
        assert_eq!((status.outcome, status.uncounted.is_none()), (Some(Outcome::Won), false));
    }
    assert_eq!(breakout.game().score(), 500);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_thrashing_paddle_never_holds_the_ball_or_hits_it_twice(
        x in 10.0..490.0, slant in -2.0..2.0, slides in prop::collection::vec(-120..120_i16, 40),
    ) {
        let mut pong = pong_with_ball([x, 430.0], [slant, 1.0], 267.0);
        let mut hits = 0;
        for slide in slides {
            hits += returns(&mut pong, [slide]);
            let paddle = pong.paddles[0];
            let in_play = !paddle.is_passed_by(&pong.shots[0].ball);
            prop_assert!(!(in_play && is_inside(pong.shots[0].ball.centre, 7.5, (paddle.centre, paddle.size))));
        }
        prop_assert!(hits <= 1);
    }
}
