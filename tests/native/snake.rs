use std::collections::HashSet;

use proptest::prelude::*;
use strum::VariantArray;
use tricade::engine::Direction::{self, *};
use tricade::engine::{Game, Outcome};
use tricade::games::snake::{SnakeGame, Turns};

use crate::seeded;
use crate::support::game;

pub fn head(snake: &SnakeGame) -> (usize, usize) {
    snake.board().position(snake.body().head())
}

fn food(snake: &SnakeGame) -> (usize, usize) {
    snake.board().position(snake.prizes()[0])
}

fn go(snake: &mut SnakeGame, direction: Direction, moves: usize) {
    for _ in 0..moves {
        snake.step(Turns::first(direction), &mut Vec::new());
    }
}

#[test]
fn each_mode_starts_where_the_rules_say() {
    let body = |snake: &SnakeGame| -> Vec<_> {
        snake.body().cells.iter().map(|&cell| snake.board().position(cell)).collect()
    };
    let (wrap, classic) = (game::<SnakeGame>("", 1), game::<SnakeGame>("mode=classic", 1));
    assert_eq!(
        (body(&wrap), wrap.body().heading, wrap.period()),
        (vec![(8, 6), (7, 6), (6, 6)], Right, 250)
    );
    assert_eq!((body(&classic), classic.body().heading), (vec![(11, 11), (11, 10), (11, 9)], Down));
    assert_eq!((food(&classic), classic.period()), ((4, 16), 200));
}

#[test]
fn food_on_the_cell_where_the_head_wraps_in_is_eaten() {
    let mut snake =
        (0..).map(|seed| game::<SnakeGame>("", seed)).find(|snake| food(snake) == (0, 6)).unwrap();
    go(&mut snake, Right, 20);
    assert_eq!((head(&snake), snake.score(), snake.body().length()), ((0, 6), 1, 4));
}

#[test]
fn the_body_on_the_cell_where_the_head_wraps_in_kills() {
    let mut snake: SnakeGame = game("length=84", 1);
    go(&mut snake, Right, 1);
    assert_eq!(snake.outcome(), Some(Outcome::Lost));
    assert_eq!(snake.body().fatal, Some(snake.board().cell(0, 2)));
}

#[test]
fn classic_walls_kill() {
    let mut snake: SnakeGame = game("mode=classic", 1);
    go(&mut snake, Down, 10);
    assert_eq!(snake.outcome(), None);
    go(&mut snake, Down, 1);
    assert_eq!((snake.outcome(), head(&snake)), (Some(Outcome::Lost), (11, 21)));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free() {
    for (length, outcome) in [(4, None), (5, Some(Outcome::Lost))] {
        let mut snake: SnakeGame = game(&format!("length={length}"), 1);
        for turn in [Down, Left, Up] {
            go(&mut snake, turn, 1);
        }
        assert_eq!(snake.outcome(), outcome);
    }
}

#[test]
fn the_last_free_cell_gets_the_food_and_eating_it_wins() {
    let mut snake: SnakeGame = game("length=447", 9);
    assert_eq!(food(&snake), (0, 15));
    snake.step(Turns::default(), &mut Vec::new());
    assert_eq!((snake.outcome(), snake.score()), (Some(Outcome::Won), 1));
}

#[test]
fn food_is_uniform_over_the_free_cells() {
    let mut counts = [0; 8];
    for seed in 0..4000 {
        counts[food(&game("length=440", seed)).0] += 1;
    }
    assert!(counts.iter().all(|count| (420..580).contains(count)), "{counts:?}");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_play_keeps_the_body_whole(
        seed: u64,
        length in 3..300_usize,
        turns in prop::collection::vec(prop::option::of(prop::sample::select(Direction::VARIANTS)), 0..300),
    ) {
        let mut snake: SnakeGame = game(&format!("length={length}"), seed);
        for turn in turns {
            snake.step(turn.map(Turns::first).unwrap_or_default(), &mut Vec::new());
            let body = Vec::from(snake.body().cells.clone());
            prop_assert_eq!(body.iter().collect::<HashSet<_>>().len(), length + snake.score() as usize);
            prop_assert!(body.windows(2).all(|pair| snake.board().direction(pair[1], pair[0]).is_some()));
            prop_assert!(!body.contains(&snake.prizes()[0]));
        }
    }
}
