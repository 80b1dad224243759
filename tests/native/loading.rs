//! Loading a recording takes slices of bounded work.

use std::rc::Rc;

use tricade::engine::{Design, DesignVersion, Game};
use tricade::games::snake::SnakeGame;
use tricade::replay::{Replay, ReplayIndex};
use tricade::round::Loading;
use tricade::route::Query;

use crate::support::TestRound;

/// A snake that circles in its own row, for as long as is asked, beside these rows of food.
fn circling(food_rows: usize, steps: usize) -> Rc<Replay> {
    let row = |symbol: &str| symbol.repeat(40) + "\n";
    let rows = [row("#"), row("*").repeat(food_rows), row(".").repeat(21 - food_rows), row("#")];
    let level = format!("\ntwists=flee&goal=999\n{}{:.<40}", rows.concat(), "oo@");
    let options =
        Design::new(DesignVersion::Level, level.as_bytes()).write(Query::parse("mode=made"));
    let replay = TestRound::<SnakeGame>::start(&options.to_string()).round.replay();
    Rc::new(Replay { inputs: (0..steps).map(|_| [0, 0]).collect(), ..Replay::clone(&replay) })
}

fn slices(replay: Rc<Replay>) -> usize {
    1 + TestRound::<SnakeGame>::load(Loading::watch(replay).unwrap()).1
}

#[test]
fn a_crowded_board_takes_fewer_steps_to_a_slice() {
    let first_slice = |food_rows| {
        let mut index = ReplayIndex::<SnakeGame>::new(circling(food_rows, 10_000)).unwrap();
        index.index_more();
        assert_eq!(index.end().game.outcome(), None);
        index.end().steps
    };
    assert!(first_slice(20) * 5 < first_slice(1));
}

#[test]
fn ten_times_the_steps_take_at_most_ten_times_the_slices() {
    let [short, long] = [1000, 10_000].map(|steps| slices(circling(10, steps)));
    assert!(1 < short && long <= 10 * short, "{short}, {long}");
}
