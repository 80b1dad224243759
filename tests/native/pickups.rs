//! A worked example of each pick-up, and of the multiplier and the tally, under rules 2.

use glam::DVec2;
use tricade::engine::{Award, Controls, Feat, Game, Gesture, Outcome};
use tricade::games::breakout::{
    Action, Breakout, BreakoutControls, Effect, Input, LevelBot, LevelPlay, Pickup, Play,
};
use tricade::games::court::Ball;

use crate::campaign::{config_of, idle, wait};
use crate::support::level_text;

const LAUNCH: Input = Input { slide: 0, action: Some(Action::Launch) };

/// A launched game of two like levels.
fn launched(bricks: &[&str], bonuses: &[&str]) -> LevelPlay {
    let mut game =
        LevelPlay::new(config_of(&level_text("", bricks, bonuses).repeat(2)).campaign(), 2, 1);
    game.step(LAUNCH, &mut Vec::new());
    game
}

/// The top row is of plain bricks, with these bonuses, and the pick-ups of `caught` apply.
fn with_row(bonuses: &str, caught: &str) -> LevelPlay {
    let mut game = launched(&["dddddddddddddd"], &[bonuses]);
    catch(&mut game, caught);
    game
}

fn catch(game: &mut LevelPlay, symbols: &str) {
    for symbol in symbols.bytes() {
        game.apply(Pickup::from_symbol(symbol).unwrap());
    }
}

/// Hits a brick of the top row from below.
fn hit(game: &mut LevelPlay, column: u32) {
    let below = DVec2::new(f64::from(column * 40 + 20), 27.0);
    game.balls[0].ball = Ball::new(below, 6.0, DVec2::NEG_Y);
    wait(game, 1);
}

/// Drops the ball on the paddle's middle, and tells whether it comes back.
fn is_returned(game: &mut LevelPlay) -> bool {
    game.balls[0].ball = Ball::new(game.paddle.centre - DVec2::new(0.0, 14.0), 6.0, DVec2::Y);
    wait(game, 2);
    game.balls[0].ball.heading.y < 0.0
}

fn falling(game: &LevelPlay) -> Vec<Pickup> {
    game.powers.capsules.iter().map(|capsule| capsule.pickup).collect()
}

fn seconds_left(game: &LevelPlay, effect: Effect) -> u32 {
    game.powers.steps_left(effect).div_ceil(100)
}

#[test]
fn points_lives_balls_and_widths_add_up() {
    let game = with_row("", "012345llb++-");
    assert_eq!((game.score, game.lives, game.balls.len()), (18_700, 5, 2));
    assert_eq!(game.paddle.size.x, 120.0);
}

#[test]
fn slow_and_fast_end_each_other() {
    assert_eq!(["", "><", "<>"].map(|caught| with_row("", caught).speed()), [280.0, 182.0, 378.0]);
}

#[test]
fn a_surprise_is_any_other_pickup_and_under_rules_1_none_of_the_new() {
    let ever_darkens = |rules| {
        let mut game = LevelPlay::new(config_of(&level_text("", &["d"], &[])).campaign(), rules, 1);
        (0..300).any(|_| {
            game.apply(Pickup::Random);
            game.powers.has(Effect::Darkness)
        })
    };
    assert_eq!([1, 2].map(ever_darkens), [false, true]);
}

#[test]
fn in_a_gold_shower_a_brick_with_no_bonus_drops_points() {
    let mut game = with_row("l", "g");
    hit(&mut game, 0);
    hit(&mut game, 1);
    assert_eq!(falling(&game), [Pickup::Life, Pickup::Points(1000)]);
    idle(&mut game, 2000);
    hit(&mut game, 2);
    assert_eq!(falling(&game), []);
}

#[test]
fn a_joker_applies_each_good_pickup_twice_and_removes_the_rest() {
    let mut game = with_row("l-?", "");
    (0..3).for_each(|column| hit(&mut game, column));
    catch(&mut game, "j");
    assert_eq!((game.lives, game.paddle.size.x, falling(&game)), (5, 100.0, vec![]));
}

#[test]
fn more_time_lengthens_only_what_is_running() {
    let game = with_row("", "wd&");
    let left = [Effect::Floor, Effect::Darkness, Effect::Laser].map(|e| seconds_left(&game, e));
    assert_eq!(left, [17, 27, 0]);
}

#[test]
fn a_magnet_draws_its_own_kind_to_the_paddle_and_ends_the_other() {
    let caught_under = |magnets| {
        let mut game = with_row("l-", magnets);
        hit(&mut game, 0);
        hit(&mut game, 1);
        idle(&mut game, 400);
        (game.lives, game.paddle.size.x)
    };
    assert_eq!(["", "{}", "}{"].map(caught_under), [(3, 100.0), (4, 100.0), (3, 80.0)]);
}

#[test]
fn a_frozen_paddle_stands_for_one_second_however_often_it_is_frozen() {
    let mut game = with_row("", "ff");
    for _ in 0..103 {
        game.step(Input { slide: 1, action: None }, &mut Vec::new());
    }
    assert_eq!(game.paddle.centre.x, 283.0);
}

#[test]
fn darkness_lasts_twenty_seconds() {
    let mut game = with_row("", "d");
    idle(&mut game, 1999);
    assert!(game.powers.has(Effect::Darkness));
    idle(&mut game, 1);
    assert!(!game.powers.has(Effect::Darkness));
}

#[test]
fn in_chaos_a_brick_sends_the_ball_down_at_any_angle() {
    let headings = |caught| {
        let mut game = with_row("", caught);
        [0, 4, 8].map(|column| {
            hit(&mut game, column);
            game.balls[0].ball.heading
        })
    };
    assert_eq!(headings(""), [DVec2::Y; 3]);
    let [a, b, c] = headings("c");
    assert!(a != b && b != c && [a, b, c].iter().all(|heading| heading.y > 0.0));
}

#[test]
fn a_ghost_paddle_goes_after_a_fifth_of_a_second_and_is_back_when_it_moves() {
    let mut game = with_row("", "~");
    game.step(Input { slide: 1, action: None }, &mut Vec::new());
    idle(&mut game, 17);
    assert!(is_returned(&mut game));
    assert!(!is_returned(&mut game));
    game.step(Input { slide: 1, action: None }, &mut Vec::new());
    assert!(is_returned(&mut game));
}

#[test]
fn two_in_five_hits_of_a_weak_ball_do_no_damage() {
    let mut game = with_row("", "W");
    let wall = game.wall.clone();
    let does_no_damage = |_: &u32| {
        game.wall = wall.clone();
        hit(&mut game, 3);
        game.wall.cells()[3].is_some()
    };
    let misses = (0..900).filter(does_no_damage).count();
    assert!((320..400).contains(&misses), "{misses}");
}

#[test]
fn kinds_of_ball_end_one_another_and_a_repeat_adds_its_time() {
    let left = |caught| {
        let game = with_row("", caught);
        [Effect::Energy, Effect::Explosive, Effect::Weak].map(|effect| seconds_left(&game, effect))
    };
    assert_eq!(["Wmm", "m*", "*W", "W!"].map(left), [[10, 0, 0], [0, 10, 0], [0, 0, 10], [0; 3]]);
}

#[test]
fn capitals_from_f_to_k_are_plain_bricks() {
    let mut game = launched(&["FGHIJK"], &[]);
    (0..6).for_each(|column| hit(&mut game, column));
    assert!(game.wall.is_cleared());
}

#[test]
fn a_bonus_on_an_empty_cell_opens_a_sealed_brick() {
    let bricks = ["", ".....###", ".....#d#", ".....###", "", "", "", "......!"];
    let bonuses = ["", "", "", "", "", "", "", ".......m"];
    let config = config_of(&level_text("", &bricks, &bonuses));
    let is_won = |seed| {
        let (mut game, mut bot) = (LevelPlay::new(config.campaign(), 2, seed), LevelBot::default());
        while game.outcome.is_none() {
            game.step(bot.next_move(&game), &mut Vec::new());
        }
        game.outcome == Some(Outcome::Won)
    };
    let wins = (0..10).filter(|&seed| is_won(seed)).count();
    assert!(wins >= 5, "{wins}");
}

#[test]
fn only_the_first_brick_that_grows_on_a_cell_has_its_bonus() {
    let mut game = launched(&["!.!..........d"], &[".l"]);
    for column in [0, 2] {
        hit(&mut game, column);
        // From inside the row, since bricks have grown below it.
        game.balls[0].ball =
            Ball::new(DVec2::new(f64::from(column * 34 + 26), 10.0), 6.0, DVec2::X);
        if column == 2 {
            game.balls[0].ball.heading = DVec2::NEG_X;
        }
        wait(&mut game, 4);
        assert_eq!((game.wall.cells()[1], falling(&game)), (None, vec![Pickup::Life]));
    }
}

#[test]
fn the_multiplier_rises_with_each_brick_up_to_ten_until_the_paddle_is_touched() {
    let mut game = with_row("", "");
    (0..11).for_each(|column| hit(&mut game, column));
    assert_eq!((game.score, game.multiplier), (5500 + 1000, 10));
    assert!(is_returned(&mut game));
    hit(&mut game, 11);
    assert_eq!(game.score, 6600);
}

#[test]
fn a_cleared_level_earns_a_star_and_one_each_for_no_lost_life_and_for_the_par() {
    let cleared = |steps, loses_a_life| {
        let mut game = launched(&["d"], &[]);
        idle(&mut game, steps);
        if loses_a_life {
            game.balls[0].ball = Ball::new(DVec2::new(20.0, 460.0), 6.0, DVec2::Y);
            wait(&mut game, 20);
            game.step(LAUNCH, &mut Vec::new());
        }
        hit(&mut game, 0);
        let Award { feat, rank } = game.level_progress().unwrap().stars.unwrap();
        assert_eq!(feat, Feat::Level(game.campaign.as_ref().unwrap().set.id, 0));
        (rank, game.score)
    };
    assert_eq!(cleared(2000, false), (3, 100 + 1000 + 3000 + 5 * 200));
    assert_eq!(cleared(2500, false), (2, 4100));
    assert_eq!(cleared(2500, true), (1, 1100));
}

#[test]
fn a_tally_opens_the_next_level_and_ends_by_itself_or_at_a_press_that_is_not_too_early() {
    let mut game = launched(&["d"], &[]);
    hit(&mut game, 0);
    assert_eq!((game.level, game.level_progress().unwrap().reached.level), (0, 1));
    let mut pressed = game.clone();
    let steps = |game: &mut LevelPlay, input| {
        (1..).find(|_| {
            game.step(input, &mut Vec::new());
            game.level == 1
        })
    };
    assert_eq!(
        (steps(&mut game, Input::default()), steps(&mut pressed, LAUNCH)),
        (Some(401), Some(51))
    );
    assert!(pressed.serving);
}

#[test]
fn a_frozen_paddle_goes_to_the_mouse_once_it_thaws() {
    let mut game = crate::support::game::<Breakout>("mode=campaign", 1);
    let (mut controls, start) = (BreakoutControls::default(), game.paddle().centre.x);
    let frozen = *game.paddle();
    controls.handle(&game, 0, Gesture::PointAt(0.25));
    for is_frozen in [true, true, true, false] {
        let input = controls.next_move(&game, 0);
        game.step(input, &mut Vec::new());
        if let (true, Play::Levels(play)) = (is_frozen, &mut game.play) {
            play.paddle = frozen;
        }
    }
    assert!((game.paddle().centre.x - start / 2.0).abs() <= 1.0);
}
