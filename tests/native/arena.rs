use proptest::prelude::*;
use tricade::engine::Direction::{self, *};
use tricade::engine::{Controller, Game, Gesture, Input, Outcome, Tiebreak};
use tricade::games::snake::{BoutPhase, SnakeBot, SnakeGame, Strength, Turns};
use tricade::round::{Action, Phase};

use crate::autoplay::Autoplay;
use crate::support::{TestRound, game};
use crate::{bouts, seeded};

fn step(world: &mut SnakeGame, turns: [Option<Direction>; 2]) {
    world.step(Turns([turns[0], turns[1], None, None]), &mut Vec::new());
}

/// Two snakes after the countdown, with their heads on (8, 17) and (12, 3).
fn duel(seed: u64) -> SnakeGame {
    let mut world = game("mode=arena&players=2", seed);
    (0..3).for_each(|_| step(&mut world, [None; 2]));
    world
}

fn stage(world: &SnakeGame) -> BoutPhase {
    world.arena().unwrap().phase
}

/// The end of a bout in which two snakes charge each other down the middle column.
fn charge(seed: u64) -> SnakeGame {
    let mut world = duel(seed);
    for turn in [None, None, Some(Up)] {
        step(&mut world, [turn, turn.map(Direction::opposite)]);
    }
    while stage(&world) == BoutPhase::Playing {
        step(&mut world, [None; 2]);
    }
    world
}

#[test]
fn the_starts_are_quarter_turns_of_each_other() {
    let world: SnakeGame = game("mode=arena&rivals=3", 1);
    let starts =
        world.bodies().iter().map(|body| (world.board().position(body.head()), body.heading));
    assert_eq!(
        Vec::from_iter(starts),
        [((8, 17), Right), ((12, 3), Left), ((3, 8), Down), ((17, 12), Up)]
    );
}

#[test]
fn head_to_head_the_longer_survives_and_equals_both_die() {
    let mut seen = Vec::new();
    for seed in 0..60 {
        let world = charge(seed);
        let [first, second] = [0, 1].map(|index| world.bodies()[index].length());
        let winner = (first != second).then_some(usize::from(second > first));
        assert_eq!(stage(&world), BoutPhase::Decided { winner }, "{seed}");
        seen.push(winner);
    }
    assert!([None, Some(0), Some(1)].iter().all(|winner| seen.contains(winner)));
}

#[test]
fn a_dead_snake_turns_into_food_and_three_bouts_take_the_match() {
    let mut world = duel(1);
    for bout in 1..=3 {
        (0..4).for_each(|_| step(&mut world, [None, Some(Up)]));
        assert_eq!((stage(&world), world.score()), (BoutPhase::Decided { winner: Some(0) }, bout));
        assert!(world.bodies()[1].cells.iter().all(|&cell| world.item_at(cell).is_some()));
        assert_eq!(world.outcome(), (bout == 3).then_some(Outcome::Won));
        (0..4).for_each(|_| step(&mut world, [None; 2]));
    }
    assert_eq!(world.standing().tiebreak, Some(Tiebreak::Margin(3)));
}

#[test]
fn the_walls_close_in_after_45_seconds_with_a_warning() {
    let mut world = duel(1);
    let start = world.stopwatch().elapsed;
    let mut warned = 0;
    for moves in 0.. {
        if world.board().is_wall(0) {
            break;
        }
        warned += u32::from(world.arena().unwrap().is_closing(world.board(), 0));
        let turns =
            [0, 1].map(|index| (moves % 3 == 0).then(|| world.bodies()[index].heading.turned(3)));
        step(&mut world, turns);
        assert_eq!(stage(&world), BoutPhase::Playing);
    }
    assert_eq!((world.stopwatch().elapsed - start, warned), (45_000, 15));
}

#[test]
fn a_bout_is_hurried_once_every_player_is_out() {
    let mut play = TestRound::<SnakeGame>::start("mode=arena&seed=1");
    assert_eq!((play.round.phase(), play.round.status().countdown), (Phase::Countdown, Some(3)));
    // Of several presses in the countdown, the last counts.
    [Up, Down].into_iter().for_each(|turn| play.press(turn));
    play.ticks(3 + 3);
    assert_eq!((play.game().body().is_alive(), play.game().period()), (true, 150));
    play.ticks(2);
    assert_eq!((play.game().body().is_alive(), play.game().period()), (false, 20));
}

#[test]
fn each_player_steers_their_own_snake_and_a_lone_one_uses_either_side() {
    for (players, headings) in [(2, &[Right, Down][..]), (1, &[Down])] {
        let mut play =
            TestRound::<SnakeGame>::start(&format!("mode=arena&players={players}&rivals=1"));
        play.send(Action::Gesture(Gesture::Swipe(Controller::Second, Down)));
        play.ticks(4);
        let own = &play.game().bodies()[..players];
        assert_eq!(Vec::from_iter(own.iter().map(|body| body.heading)), headings);
        assert_eq!(play.round.status().uncounted.is_none(), players == 1);
    }
}

#[test]
fn at_the_step_pace_only_the_moves_wait_for_the_player() {
    let mut play = TestRound::<SnakeGame>::start("mode=arena&pace=step");
    play.ticks(10);
    assert_eq!((stage(play.game()), play.round.status().tick), (BoutPhase::Playing, None));
    play.press(Right);
    assert!(play.game().bodies().iter().all(|body| body.moves == 1));
}

#[test]
fn the_strengths_are_in_order_against_the_reference() {
    let [easy, normal, hard] = [Strength::Easy, Strength::Normal, Strength::Hard]
        .map(|strength| bouts::against_reference(strength, 30)[0]);
    assert!(easy < normal && normal < hard && hard > 0.8, "{easy} {normal} {hard}");
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_match_ends_with_no_two_things_on_a_cell_and_replays_without_the_rivals(
        seed: u64,
        options in "rivals=[123]&opponent=(easy|normal|hard)&size=(small|normal)&habits=[01]",
    ) {
        let start: SnakeGame = game(&format!("mode=arena&{options}"), seed);
        let (mut world, mut pilot, mut inputs) = (start.clone(), SnakeBot::default(), Vec::new());
        while world.outcome().is_none() {
            let turns = pilot.autopilot(&world);
            inputs.push(turns.pack());
            world.step(turns, &mut Vec::new());
            let alive = world.bodies().iter().filter(|body| body.is_alive());
            let mut cells: Vec<_> = alive.flat_map(|body| body.cells.clone()).chain(world.prizes()).collect();
            cells.sort_unstable();
            prop_assert!(cells.windows(2).all(|pair| pair[0] != pair[1]));
        }
        let mut replayed = start;
        inputs.into_iter().for_each(|packed| replayed.step(Turns::unpack(packed), &mut Vec::new()));
        prop_assert_eq!(replayed, world);
    }
}

#[test]
fn rivals_that_plan_ahead_play_the_same_match() {
    let [mut planning, mut plain] = [(); 2].map(|()| {
        TestRound::<SnakeGame>::start("mode=arena&rivals=3&opponent=master&autopilot=1&seed=4")
    });
    let mut plans = 0;
    for step in 0..120 {
        // A slow device may come to only some of them.
        for _ in 0..step % 6 {
            plans += usize::from(planning.session.reduce(Action::Plan, 0.0).is_some());
            planning.send(Action::Plan);
        }
        planning.ticks(1);
        plain.ticks(1);
    }
    assert_eq!(planning.round.replay(), plain.round.replay());
    // None is made in the countdown.
    assert_eq!(plans, 20 * (1 + 2 + 3 + 4 + 4) - (1 + 2));
}
