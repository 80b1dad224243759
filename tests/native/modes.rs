use tricade::engine::{Direction, Game, Outcome};
use tricade::games::snake::{SnakeBot, SnakeGame, Turns};

use crate::autoplay::Autoplay;
use crate::support::game;

#[test]
fn a_mazes_wall_kills_and_never_holds_food() {
    for seed in 0..200 {
        let mut snake: SnakeGame = game("mode=maze&maze=1", seed);
        assert!(!snake.board().is_wall(snake.prizes()[0]));
        (0..2).for_each(|_| snake.step(Turns::first(Direction::Up), &mut Vec::new()));
        assert_eq!(
            (snake.outcome(), snake.body().fatal),
            (Some(Outcome::Lost), Some(snake.board().cell(8, 4)))
        );
    }
}

#[test]
fn a_portal_carries_the_head_to_the_other_food() {
    let (mut snake, mut pilot) = (game::<SnakeGame>("mode=portal", 5), SnakeBot::default());
    let (pair, mut last_head) = (snake.prizes().to_vec(), 0);
    while snake.score() == 0 {
        last_head = snake.body().head();
        snake.step(pilot.autopilot(&snake), &mut Vec::new());
    }
    let entered = snake.board().neighbour(last_head, snake.body().heading).unwrap();
    assert!(pair == [entered, snake.body().head()] || pair == [snake.body().head(), entered]);
    assert_eq!((snake.body().length(), snake.prizes().len()), (4, 2));
}

#[test]
fn food_comes_in_pairs_or_fives_as_far_as_it_fits() {
    for (query, foods) in [
        ("mode=portal", 2),
        ("mode=portal&length=447", 1),
        ("mode=feast", 5),
        ("mode=feast&length=445", 3),
    ] {
        assert_eq!(game::<SnakeGame>(query, 1).prizes().len(), foods, "{query}");
    }
}

#[test]
fn other_sizes_start_near_the_centre() {
    for (query, area, head) in
        [("size=small", 80, (5, 4)), ("mode=classic&size=large", 960, (20, 12))]
    {
        let snake: SnakeGame = game(query, 1);
        assert_eq!((snake.board().area(), crate::snake::head(&snake)), (area, head));
    }
}
