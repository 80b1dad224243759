//! A worked example of each twist, of the goal and of the clock.

use tricade::engine::{Direction, Game, Outcome};
use tricade::games::snake::{Cell, Item, Kind, SnakeBot, SnakeGame, Turns};
use tricade::replay::Simulation;

use crate::autoplay::Autoplay;
use crate::support::{TestRound, autopiloted, game, setup};

fn mix(twists: &str) -> SnakeGame {
    game(&format!("mode=mix&twists={twists}"), 3)
}

fn find(world: &SnakeGame, kind: Kind) -> Option<Item> {
    world.items().iter().find(|item| item.kind == kind).copied()
}

/// Lets the autopilot play until `is_done`. Returns the state before the last move.
fn play_until(world: &mut SnakeGame, is_done: impl Fn(&SnakeGame) -> bool) -> SnakeGame {
    let mut pilot = SnakeBot::default();
    loop {
        let before = world.clone();
        world.step(pilot.autopilot(world), &mut Vec::new());
        assert_eq!(world.outcome(), None);
        if is_done(world) {
            return before;
        }
    }
}

/// Runs into `target` by a shortest way around everything else.
fn run_into(world: &mut SnakeGame, target: Cell) {
    while world.outcome().is_none() && world.body().head() != target {
        let is_clear = |cell| !world.is_deadly(cell) && world.item_at(cell).is_none();
        let moves_from = world.board().flood(target, |cell, _| is_clear(cell));
        let moves = |way| moves_from[world.board().neighbour(world.body().head(), way).unwrap()];
        let way = world.body().ways().into_iter().min_by_key(|&way| moves(way).unwrap_or(999));
        world.step(Turns::first(way.unwrap()), &mut Vec::new());
    }
}

#[test]
fn with_several_portals_each_leads_to_its_own_twin() {
    let mut world = mix("portal&foods=3");
    let before = play_until(&mut world, |world| world.score() == 1);
    let (entry, exit) = (world.body().eaten.unwrap(), before.item_at(world.body().head()).unwrap());
    assert!(entry.cell != exit.cell && entry.serving == exit.serving);
    assert_eq!([before.items().len(), world.items().len()], [6, 6]);
}

#[test]
fn every_second_food_leaves_a_wall() {
    let mut world = mix("walls");
    for score in 1..=9 {
        play_until(&mut world, |world| world.score() == score);
        let board = world.board();
        assert_eq!((0..board.area()).filter(|&cell| board.is_wall(cell)).count() as u32, score / 2);
    }
}

#[test]
fn poison_costs_three_cells_and_points_and_moves_with_the_food() {
    let mut world = mix("poison");
    let before = play_until(&mut world, |world| world.score() == 3);
    let poison = find(&world, Kind::Poison).unwrap();
    assert_ne!(find(&before, Kind::Poison).unwrap().id, poison.id);
    run_into(&mut world, poison.cell);
    assert_eq!((world.outcome(), world.body().length(), world.score()), (None, 3, 0));
    assert_eq!((world.standing().score, find(&world, Kind::Poison)), (3, None));
}

#[test]
fn poison_kills_a_snake_too_short_to_pay() {
    let mut world = mix("poison");
    play_until(&mut world, |world| world.score() == 2);
    let poison = find(&world, Kind::Poison).unwrap().cell;
    run_into(&mut world, poison);
    assert_eq!((world.outcome(), world.body().fatal), (Some(Outcome::Lost), Some(poison)));
}

#[test]
fn the_fifth_food_brings_gold_that_is_worth_five_until_its_time_is_up() {
    let mut world = mix("gold");
    play_until(&mut world, |world| find(world, Kind::Gold).is_some());
    let gold = find(&world, Kind::Gold).unwrap();
    assert_eq!(world.score(), 5);

    let mut idle = world.clone();
    for moves_left in (1..=gold.moves_left.unwrap()).rev() {
        assert_eq!(find(&idle, Kind::Gold).unwrap().moves_left, Some(moves_left));
        idle.step(Turns::default(), &mut Vec::new());
    }
    assert_eq!((find(&idle, Kind::Gold), idle.score()), (None, 5));

    run_into(&mut world, gold.cell);
    assert_eq!((world.score(), world.body().length()), (10, 9));
}

#[test]
fn eating_flips_the_snake_with_a_pause_and_drops_waiting_turns() {
    let mut world = mix("flip");
    let before = play_until(&mut world, |world| world.score() == 1);
    assert_eq!(world.body().head(), before.body().tail());
    assert_eq!(world.body().tail(), before.prizes()[0]);
    assert_eq!((before.period(), world.period()), (250, 600));

    let seed = (0..).find(|&seed| game::<SnakeGame>("", seed).prizes() == [5 * 28 + 8]).unwrap();
    let mut play = TestRound::<SnakeGame>::start(&format!("mode=mix&twists=flip&seed={seed}"));
    [Direction::Up, Direction::Right].into_iter().for_each(|turn| play.press(turn));
    play.ticks(1);
    assert_eq!((play.game().score(), play.round.seats().next_turn(0)), (1, None));
    assert_eq!(play.game().body().heading, Direction::Left);
}

#[test]
fn food_flees_on_every_third_move() {
    let mut world = mix("flee");
    let mut steps = 0;
    for moves in 1..=9 {
        let food = world.prizes()[0];
        world.step(Turns::default(), &mut Vec::new());
        let distance = |cell| world.board().distance(world.body().head(), cell);
        let gain = distance(world.prizes()[0]) - distance(food);
        assert!(gain == 0 && world.prizes() == [food] || gain == 1 && moves % 3 == 0);
        steps += gain;
    }
    assert!(steps >= 2);
}

#[test]
fn locked_food_is_solid_until_its_key_is_eaten() {
    let mut world = mix("key");
    let [lock, key] = [Kind::Locked, Kind::Key].map(|kind| find(&world, kind).unwrap().cell);
    let mut hasty = world.clone();
    run_into(&mut hasty, lock);
    assert_eq!(hasty.body().fatal, Some(lock));

    run_into(&mut world, key);
    assert_eq!((world.score(), world.body().length(), world.prizes()), (0, 3, vec![lock]));
    run_into(&mut world, lock);
    assert_eq!((world.score(), world.body().length()), (1, 4));
}

#[test]
fn wins_of_a_goal_are_ranked_by_time_alone_and_the_clock_has_the_splits() {
    let config = setup::<SnakeGame>("mode=mix&twists=gold&goal=50&foods=3").config;
    let rounds = [1, 2, 3, 4].map(|seed| {
        let (mut run, mut pilot) =
            (Simulation::<SnakeGame>::new(&config, 1, seed), SnakeBot::default());
        while run.game.outcome().is_none() {
            run.step(pilot.autopilot(&run.game), &mut Vec::new());
        }
        run
    });
    assert!(rounds.iter().any(|run| run.game.score() > 50));
    for run in &rounds {
        assert_eq!(
            (run.game.standing().pack().score, run.game.standing().pack().tiebreak),
            (50, Some(-(run.elapsed as i32)))
        );
        let [Some(ten), Some(twenty_five), fifty, None] = run.game.stopwatch().splits else {
            panic!()
        };
        assert!(ten < twenty_five && fifty == Some(run.elapsed));
    }
}

#[test]
fn running_out_of_room_reaches_the_goal() {
    let world = autopiloted("mode=mix&size=small&goal=100", 1);
    assert_eq!(
        (world.outcome(), world.score(), world.standing().score),
        (Some(Outcome::Won), 77, 100)
    );
}
