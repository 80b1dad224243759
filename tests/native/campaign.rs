use std::rc::Rc;

use glam::DVec2;
use proptest::prelude::*;
use tricade::games::breakout::levels::{self, LevelSet};
use tricade::games::breakout::*;
use tricade::games::court::Ball;

use crate::pace::{SEEDS, median, play};
use crate::referee::is_inside;
use crate::seeded;
use crate::support::level_text;

pub fn config_of(text: &str) -> Config {
    let set = LevelSet::new("test".into(), levels::read(text.as_bytes()).levels).unwrap();
    Campaign::of(Rc::new(set)).into()
}

/// A launched game whose ball is about to hit the second column's second row from below.
fn shot_at(bricks: &[&str], pickups: &[Pickup]) -> LevelPlay {
    let far_brick = [bricks, &[""; 9][bricks.len()..], &[".............d"]].concat();
    let mut game = LevelPlay::new(
        config_of(&level_text("", &far_brick, &["", ".l"]).repeat(2)).campaign(),
        1,
        1,
    );
    game.step(Input { slide: 0, action: Some(Action::Launch) }, &mut Vec::new());
    pickups.iter().for_each(|&pickup| game.apply(pickup));
    shoot(&mut game);
    game
}

fn shoot(game: &mut LevelPlay) {
    game.balls[0].ball = Ball::new(DVec2::new(60.0, 47.0), 6.0, DVec2::NEG_Y);
    wait(game, 1);
}

pub fn wait(game: &mut LevelPlay, steps: u32) {
    (0..steps).for_each(|_| game.step(Input::default(), &mut Vec::new()));
}

/// Waits with the ball kept out of the way.
pub fn idle(game: &mut LevelPlay, steps: u32) {
    for _ in 0..steps {
        game.balls[0].ball = Ball::new(DVec2::new(400.0, 300.0), 6.0, DVec2::NEG_Y);
        wait(game, 1);
    }
}

fn hits(game: &LevelPlay) -> Option<u8> {
    game.wall.cells()[15].map(|brick| brick.hits)
}

const ENERGY: Pickup = Pickup::Timed(Effect::Energy);

#[test]
fn the_bot_clears_the_first_five_levels_briskly_and_none_takes_two_minutes() {
    let config = Config::named(ModeName::Campaign);
    assert_eq!(config.campaign().unwrap().set.levels.len(), 20);
    for level in 0..20 {
        let tries: Vec<_> = (0..SEEDS).map(|seed| play(&config, level, seed)).collect();
        let (cleared, excited) = (median(&tries, |t| t.cleared), median(&tries, |t| t.excited));
        let is_brisk = (30.0..=45.0).contains(&cleared) && excited < 10.0;
        assert!(cleared <= 120.0 && (level >= 5 || is_brisk), "{}: {cleared} {excited}", level + 1);
    }
}

#[test]
fn each_brick_takes_its_hits() {
    let first_hit = |symbol: &str, pickups: &[Pickup]| {
        let game = shot_at(&["", &format!(".{symbol}")], pickups);
        (hits(&game), game.score, game.balls[0].ball.heading.y > 0.0)
    };
    for (symbol, left) in [("d", None), ("a", None), ("c", Some(2)), ("v", Some(3)), ("y", Some(1))]
    {
        assert_eq!(first_hit(symbol, &[]), (left, 100, true), "{symbol}");
    }
    for symbol in ["#", "@", "E"] {
        assert_eq!(first_hit(symbol, &[]), (Some(1), 0, true), "{symbol}");
    }
    for symbol in ["#", "@", "c"] {
        assert_eq!(first_hit(symbol, &[ENERGY]), (None, 100, false), "{symbol}");
    }
    assert_eq!(first_hit("E", &[ENERGY]), (Some(1), 0, true));
}

#[test]
fn a_healing_brick_regains_a_hit_every_four_seconds_up_to_three() {
    let mut game = shot_at(&["", ".y"], &[]);
    for (steps, left) in [(399, 1), (1, 2), (400, 3), (900, 3)] {
        idle(&mut game, steps);
        assert_eq!(hits(&game), Some(left));
    }
}

#[test]
fn explosions_chain_and_spare_the_unbreakable() {
    let game = shot_at(&["c#*dd", "E*ccd"], &[]);
    let left: Vec<_> = game.wall.bricks().map(|(cell, _)| cell).collect();
    assert_eq!((left, game.score), (vec![1, 4, 14, 18, 139], 600));
    assert_eq!(shot_at(&["ccc", "ccc"], &[Pickup::Timed(Effect::Explosive)]).score, 600);
}

#[test]
fn a_growing_brick_fills_the_cells_round_it_but_not_the_balls() {
    let game = shot_at(&["", ".!"], &[]);
    let cells: Vec<_> = game.wall.bricks().map(|(cell, _)| cell).collect();
    assert_eq!(cells, [0, 1, 2, 14, 16, 28, 30, 139]);
}

#[test]
fn a_bonus_falls_from_its_brick_to_the_paddle() {
    let mut game = shot_at(&["", ".d"], &[]);
    game.step(Input { slide: -220, action: None }, &mut Vec::new());
    idle(&mut game, 320);
    assert_eq!((game.lives, game.powers.capsules.len()), (4, 0));
}

#[test]
fn the_floor_saves_a_ball_until_it_is_cancelled() {
    let mut game = shot_at(&["", ".E"], &[Pickup::Timed(Effect::Floor)]);
    wait(&mut game, 400);
    assert_eq!(game.lives, 3);
    game.apply(Pickup::Cancel);
    wait(&mut game, 400);
    assert_eq!((game.lives, game.serving), (2, true));
}

#[test]
fn the_laser_fires_and_a_sticky_paddle_holds() {
    let mut game =
        shot_at(&["", ".E....dd"], &[Pickup::Timed(Effect::Laser), Pickup::Timed(Effect::Sticky)]);
    game.step(Input { slide: -10, action: None }, &mut Vec::new());
    game.step(Input { slide: -210, action: None }, &mut Vec::new());
    wait(&mut game, 200);
    assert_eq!((game.score, game.balls[0].held), (100, Some(0.0)));
}

#[test]
fn moving_on_is_offered_at_nine_tenths_or_after_45_idle_seconds() {
    let move_on = Input { slide: 0, action: Some(Action::MoveOn) };
    assert!(shot_at(&["ddd", "d*d", "d.*", "...d"], &[]).may_move_on);
    let mut game = shot_at(&["", ".d"], &[]);
    idle(&mut game, 4498);
    game.step(move_on, &mut Vec::new());
    assert_eq!(game.level, 0);
    game.step(move_on, &mut Vec::new());
    assert_eq!((game.level, game.may_move_on), (1, false));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_ball_enters_a_brick_or_jumps_one(
        seed: u64,
        rules in 1..=2_u32,
        bricks in prop::collection::vec("[.....abcdvxz*!!#@EF]{14}", 18),
        bonuses in prop::collection::vec("[bbbbw+\\-sm*p<>!?.gj&}{fdcc~WW]{14}", 18),
    ) {
        let rows = |rows: &[String]| rows.join("\n");
        let text = format!("Level:\n\n\nBricks:\n{}\nBonus:\n{}", rows(&bricks), rows(&bonuses));
        let (mut game, mut bot) = (LevelPlay::new(config_of(&text).campaign(), rules, seed), LevelBot::default());
        game.step(Input { slide: 0, action: Some(Action::Launch) }, &mut Vec::new());
        (0..20).for_each(|_| game.apply(Pickup::Ball));
        for _ in 0..3000 {
            game.step(bot.next_move(&game), &mut Vec::new());
            prop_assert!(game.balls.len() <= 8 && game.powers.capsules.len() <= 12);
            for ball in game.balls.iter().map(|in_play| in_play.ball).filter(|ball| ball.centre.y < 400.0) {
                // A step is shorter than a brick is thick, so passing through one means being in it.
                prop_assert!(ball.previous.distance(ball.centre) < 7.0);
                let solid = |cell: usize| (DVec2::new((cell % 14 * 40 + 20) as f64, (cell / 14 * 20 + 10) as f64), DVec2::new(40.0, 20.0));
                prop_assert!(game.wall.bricks().all(|(cell, _)| !is_inside(ball.centre, 6.0, solid(cell))));
            }
        }
    }
}
