//! Smash and spin, and the ladder's courts.

use glam::DVec2;
use proptest::prelude::*;
use tricade::engine::{Controller, Cue, Direction, Game, Gesture, Input};
use tricade::games::court::{Ball, End};
use tricade::games::pong::{BUMPERS, Court, Mistiming, Move, Moves, Pong, Shot, Swing};
use tricade::round::Action;

use crate::seeded;
use crate::support::{TestRound, game};

const VERSUS: &str = "mode=versus&smash=1";
const PRESS: Move = Move { slide: 0, swings: true };
/// Where a ball touches the bottom paddle.
const LINE: f64 = 527.5;

/// The ball goes 4 units a step.
fn in_play(query: &str, centre: [f64; 2], heading: [f64; 2]) -> Pong {
    let mut pong: Pong = game(query, 1);
    let ball = Ball::new(centre.into(), 7.5, DVec2::from(heading).normalize());
    (pong.shots, pong.steps_to_serve) = (vec![Shot::new(ball, 400.0, 1)], 0);
    pong
}

/// The ball meets the bottom paddle in the step with this index.
fn due_at(step: u32) -> Pong {
    in_play(VERSUS, [200.0, LINE - 4.0 * f64::from(step) - 2.0], [0.0, 1.0])
}

fn run(pong: &mut Pong, steps: u32, bottom: impl Fn(u32) -> Move) -> Vec<Cue> {
    let mut events = Vec::new();
    (0..steps).for_each(|step| pong.step([bottom(step), Move::default()], &mut events));
    events.iter().map(|event| event.cue).collect()
}

fn wait(pong: &mut Pong, steps: u32) -> Vec<Cue> {
    run(pong, steps, |_| Move::default())
}

fn pressing_at(when: u32) -> impl Fn(u32) -> Move {
    move |step| if step == when { PRESS } else { Move::default() }
}

#[test]
fn a_press_from_110_ms_before_the_ball_to_40_after_smashes_and_any_other_slows() {
    for press in 0..40 {
        let mut pong = due_at(20);
        run(&mut pong, press + 15, pressing_at(press));
        let expected = match press {
            ..9 => Swing::Slow(Mistiming::Early),
            9..=24 => Swing::FollowThrough,
            25.. => Swing::Slow(Mistiming::Late),
        };
        assert_eq!(pong.arms[0].swing, expected, "{press}");
        assert_eq!(pong.shots[0].is_smashed(), expected == Swing::FollowThrough);
    }
}

#[test]
fn a_press_for_a_ball_that_has_gone_by_is_late() {
    let mut pong = due_at(0);
    pong.paddles[0].centre.x = 44.0;
    run(&mut pong, 5, pressing_at(4));
    assert_eq!(pong.arms[0].swing, Swing::Open(Mistiming::Late));
}

#[test]
fn a_smash_freezes_the_ball_and_then_flies_half_as_fast_again() {
    let mut pong = due_at(0);
    assert_eq!(run(&mut pong, 1, |_| PRESS), [Cue::Swing, Cue::Return, Cue::Smash]);
    wait(&mut pong, 8);
    assert_eq!(pong.shots[0].ball.centre.y, LINE);
    wait(&mut pong, 1);
    assert!((LINE - pong.shots[0].ball.centre.y - 4.0 * 1.07 * 1.5).abs() < 1e-9);
}

#[test]
fn a_smash_can_be_smashed_back_and_a_plain_return_takes_its_speed_off() {
    for (answers, boost) in [(true, 1.65), (false, 1.0)] {
        let mut pong = due_at(0);
        run(&mut pong, 1, |_| PRESS);
        while pong.rally < 2 {
            let swings = answers && pong.steps_to_reach(&pong.shots[0], End::Top) < 5.0;
            pong.step([Move::default(), Move { slide: 0, swings }], &mut Vec::new());
        }
        assert_eq!(pong.shots[0].speed(), pong.shots[0].rally_speed * boost);
    }
}

#[test]
fn a_mistimed_press_slows_even_a_mouse_and_a_finger_is_caught_up_with() {
    let mut play = TestRound::<Pong>::start("mode=ladder&rung=2&seed=1");
    play.ticks(210);
    play.send(Action::Gesture(Gesture::Act));
    play.ticks(12);
    play.send(Action::Gesture(Gesture::Drag(Controller::First, 0.3)));
    play.ticks(20);
    assert_eq!(play.game().paddles[0].centre.x, 220.0);
    play.ticks(51);
    assert_eq!(play.game().paddles[0].centre.x, 320.0);

    let mut pong = due_at(100);
    run(&mut pong, 12, pressing_at(0));
    run(&mut pong, 1, |_| Move::sliding(150));
    assert_eq!(pong.paddles[0].centre.x, 201.0, "a replay is held to it too");
}

#[test]
fn pressing_all_the_time_never_smashes_and_a_double_press_is_forgiven() {
    let mut pong = due_at(110);
    run(&mut pong, 120, |step| Move { slide: 0, swings: step % 5 == 0 });
    assert_eq!((pong.rally, pong.arms[0].smashes), (1, 0));

    let mut pong = due_at(2);
    assert!(
        !run(&mut pong, 60, |step| Move { slide: 0, swings: step % 12 == 0 && step < 20 })
            .contains(&Cue::Bump)
    );
    assert_eq!(pong.arms[0].smashes, 1);
}

#[test]
fn a_moving_paddle_curves_the_ball_its_own_way_and_a_still_one_does_not() {
    let drift = |slide: i16| {
        let mut pong = due_at(9);
        pong.paddles[0].centre.x -= 10.0 * f64::from(slide);
        run(&mut pong, 10, |_| Move::sliding(slide));
        wait(&mut pong, 100);
        (pong.shots[0].ball.centre.x - 200.0).round()
    };
    assert_eq!([-4, 0, 1, 4].map(drift), [-65.0, 0.0, 0.0, 65.0]);
}

#[test]
fn a_ball_that_meets_the_paddles_end_by_a_wall_leaves_from_its_face() {
    let mut pong = in_play(VERSUS, [8.22, 529.19], [-0.23, 0.97]);
    pong.paddles[0].centre.x = 59.0;
    wait(&mut pong, 2);
    assert!(pong.rally == 1 && pong.shots[0].ball.centre.y <= LINE);
}

#[test]
fn without_smash_a_press_and_a_slide_do_nothing_to_the_ball() {
    let mut pong = in_play("mode=versus", [250.0, 420.0], [0.0, 1.0]);
    assert_eq!(run(&mut pong, 30, |_| Move { slide: 4, swings: true }), [Cue::Return]);
    assert_eq!((pong.shots[0].spin, pong.shots[0].is_smashed()), (0.0, false));
}

#[test]
fn each_of_two_players_smashes_with_their_own_key_flick_tap_or_button() {
    use Controller::*;
    use Direction::*;
    for (gesture, swings) in [
        (Gesture::Press(First, Up), [true, false]),
        (Gesture::Press(Second, Up), [false, true]),
        (Gesture::Press(Second, Down), [false, true]),
        (Gesture::Flick(First, Up), [true, false]),
        (Gesture::Flick(Second, Down), [false, true]),
        (Gesture::Flick(First, Down), [false, false]),
        (Gesture::Flick(Second, Up), [false, false]),
        (Gesture::Tap(First), [true, false]),
        (Gesture::Tap(Second), [false, true]),
        (Gesture::Act, [false, false]),
    ] {
        let mut play = TestRound::<Pong>::start(VERSUS);
        play.ticks(210);
        play.send(Action::Gesture(gesture));
        play.ticks(1);
        assert_eq!(play.game().arms.map(|arm| arm.swing != Swing::Ready), swings, "{gesture:?}");
    }
}

#[test]
fn each_return_on_the_second_court_shrinks_that_paddle_until_the_point_ends() {
    let mut pong = in_play("mode=ladder&rung=2", [200.0, 520.0], [0.0, 1.0]);
    wait(&mut pong, 5);
    assert_eq!(pong.paddles.map(|paddle| paddle.size.x), [84.0, 88.0]);
    pong.paddles[1].centre.x = 44.0;
    wait(&mut pong, 140);
    assert_eq!((pong.points, pong.paddles[0].size.x), ([1, 0], 88.0));
}

#[test]
fn a_lily_pad_bounces_the_ball_and_takes_a_smash_off() {
    let mut pong = in_play("mode=ladder&rung=3", [BUMPERS[0].x, 360.0], [0.0, -1.0]);
    pong.shots[0].smash_streak = 1;
    assert_eq!(wait(&mut pong, 12), [Cue::Bumper]);
    assert_eq!((pong.shots[0].ball.heading, pong.shots[0].is_smashed()), (DVec2::Y, false));
}

#[test]
fn the_wind_bends_the_ball_and_turns_with_each_point() {
    let mut pong = in_play("mode=ladder&rung=4", [200.0, 100.0], [0.0, 1.0]);
    pong.paddles[0].centre.x = 356.0;
    assert_eq!(pong.court, Court::Wind { way: -1.0 });
    wait(&mut pong, 100);
    assert_eq!(pong.shots[0].ball.centre.x.round(), 160.0);
    wait(&mut pong, 40);
    assert_eq!((pong.points, pong.court), ([0, 1], Court::Wind { way: 1.0 }));
}

#[test]
fn two_balls_are_served_to_both_ends_and_the_first_one_out_ends_the_point() {
    let mut pong: Pong = game("mode=ladder&rung=5", 1);
    assert!(pong.shots[0].ball.heading.y * pong.shots[1].ball.heading.y < 0.0);
    while pong.points == [0, 0] {
        pong.step([-400, 400].map(Move::sliding), &mut Vec::new());
    }
    assert_eq!(
        (pong.points.iter().sum::<u32>(), pong.shots.len(), pong.steps_to_serve),
        (1, 2, 90)
    );
}

#[test]
fn a_brick_turns_a_ball_back_unless_it_is_smashed() {
    for (smashes, heading) in [(0, 1.0), (1, -1.0)] {
        let mut pong = in_play("mode=ladder&rung=6", [75.0, 340.0], [0.0, -1.0]);
        pong.shots[0].smash_streak = smashes;
        assert_eq!(wait(&mut pong, 20), [Cue::Break]);
        assert_eq!((pong.shots[0].ball.heading.y, pong.court.bricks().count()), (heading, 5));
    }
}

#[test]
fn the_whirl_pulls_a_ball_towards_the_middle_from_either_side() {
    for (x, way) in [(130.0, 1.0), (270.0, -1.0)] {
        let mut pong = in_play("mode=ladder&rung=8", [x, 140.0], [0.0, 1.0]);
        wait(&mut pong, 80);
        assert!(pong.shots[0].ball.heading.x * way > 0.2);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_ball_lands_where_it_is_foreseen_through_any_mirror(x in 10.0..390.0, slant in -3.0..3.0) {
        let mut pong = in_play("mode=ladder&rung=7", [x, 90.0], [slant, 1.0]);
        let foreseen = pong.landing(&pong.shots[0].ball, End::Bottom);
        while pong.steps_to_reach(&pong.shots[0], End::Bottom) > 1.5 {
            wait(&mut pong, 1);
        }
        prop_assert!((pong.shots[0].ball.centre.x - foreseen).abs() < 6.0);
    }

    #[test]
    fn every_move_survives_packing(slide in -500..=500_i16, swings: bool) {
        let moves = [Move { slide, swings }, Move::sliding(-slide)];
        prop_assert_eq!(Moves::unpack(moves.pack()), moves);
        prop_assert_eq!(moves.pack()[1], -slide);
    }

    #[test]
    fn any_input_keeps_every_ball_on_its_court(rung in 1..=8, inputs in prop::collection::vec([-1500..1600_i16, -1500..1600_i16], 50)) {
        let mut pong: Pong = game(&format!("mode=ladder&rung={rung}"), 1);
        for &packed in inputs.iter().cycle().take(1500) {
            pong.step(Moves::unpack(packed), &mut Vec::new());
            prop_assert!(pong.shots.iter().all(|shot| (shot.ball.centre - pong.tuning.court_size / 2.0).abs().cmple(pong.tuning.court_size / 2.0).all()));
        }
    }
}
