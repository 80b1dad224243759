//! The Journey's stages, and the rules of a level.

use std::rc::Rc;

use proptest::prelude::*;
use tricade::engine::{Direction, Feat, Game, Outcome, Tiebreak};
use tricade::games::snake::journey::{STAGES, STAGES_PER_WORLD, WORLDS, stage};
use tricade::games::snake::{Config, Kind, Level, ModeName, SnakeGame, Twist};
use tricade::progress::Progress;
use tricade::round::{Loading, Phase, RaceVerdict};
use tricade::text::Language;

use crate::solver::follow;
use crate::support::{TestRound, autopiloted, game};
use crate::{learner, seeded};

pub fn solution(stage: usize) -> &'static str {
    include_str!("../fixtures/journey-1-solutions.txt").lines().nth(stage).unwrap()
}

pub fn link(stage: usize) -> String {
    format!("mode=journey&stage={}", stage + 1)
}

pub fn direction(letter: char) -> Direction {
    Direction::Up.turned("URDL".find(letter).unwrap() as _)
}

fn on_level(text: &str) -> SnakeGame {
    SnakeGame::on_level(Rc::new(Level::parse(text).unwrap()), &Config::named(ModeName::Journey))
}

#[test]
fn a_stored_solution_earns_three_stars_on_every_stage() {
    for number in 0..STAGES {
        let mut play = TestRound::<SnakeGame>::start(&format!("{}&pace=step", link(number)));
        solution(number).chars().for_each(|letter| play.press(direction(letter)));
        let mut progress = Progress::default();
        progress.apply(&play.round.result()).unwrap();
        assert_eq!(progress.rank(Feat::Stage(number)), 3);
    }
}

#[test]
fn the_autopilot_finishes_every_stage_in_ninety_seconds() {
    for number in 0..STAGES {
        let end = autopiloted(&link(number), 0);
        assert_eq!(end.outcome(), Some(Outcome::Won), "{}", number + 1);
        assert!(end.stopwatch().elapsed < 90_000, "{}", number + 1);
    }
}

#[test]
fn a_learner_nearly_always_clears_the_first_world_and_fails_more_in_each_later_one() {
    const TRIES: usize = 100;
    let wins_in = |world: usize| -> usize {
        let stages = world * STAGES_PER_WORLD..(world + 1) * STAGES_PER_WORLD;
        stages.map(|stage| learner::wins(stage, TRIES as u64).len()).sum()
    };
    let wins: Vec<_> = (0..WORLDS).map(wins_in).collect();
    assert!(wins[0] * 100 >= 95 * TRIES * STAGES_PER_WORLD, "{wins:?}");
    assert!(wins.is_sorted_by(|earlier, later| earlier > later), "{wins:?}");
}

#[test]
fn a_world_brings_in_one_or_two_twists() {
    let mut known: Vec<Twist> = Vec::new();
    for world in 0..WORLDS {
        let before = known.len();
        for number in world * STAGES_PER_WORLD..(world + 1) * STAGES_PER_WORLD {
            let twists = stage(number).rules.twists.iter();
            let new: Vec<_> = twists.filter(|twist| !known.contains(twist)).collect();
            assert!(new.len() <= 1, "{}", number + 1);
            known.extend(new);
        }
        assert!((1..=2).contains(&(known.len() - before)));
    }
}

#[test]
fn the_english_names_are_those_of_the_stages() {
    let names: Vec<_> = (0..STAGES).map(|number| stage(number).name.clone()).collect();
    assert_eq!(Language::English.text().stage_names[..], names);
}

#[test]
fn a_stage_waits_for_the_first_direction_which_may_be_straight_on() {
    let mut play = TestRound::<SnakeGame>::start(&link(0));
    play.tick_after(60_000.0);
    assert_eq!((play.round.status().steps, play.round.status().tick), (0, None));
    play.press(Direction::Right);
    play.ticks(2);
    assert_eq!(play.round.status().steps, 3);
}

#[test]
fn the_exit_is_plain_floor_until_the_goal_and_then_the_only_prize() {
    let start = on_level("\ngoal=1\noo@E*\n....*\n.....\n.....\n.....");
    assert_eq!(follow(&start, "R").outcome(), None);
    let fed = follow(&start, "RR");
    assert_eq!((fed.outcome(), fed.prizes()), (None, vec![3]));
    assert_eq!(follow(&fed, "DLU").outcome(), Some(Outcome::Won));
}

#[test]
fn food_is_served_once_the_drawn_food_is_gone_and_never_out_of_reach() {
    for seed in 0..50 {
        let rows = "oo@*.#..\n.....#..\n.....###\n........\n######.#";
        let fed = follow(&on_level(&format!("\nedges=wall&goal=5&seed={seed}\n{rows}")), "R");
        let [food] = fed.items() else { panic!("one food") };
        assert!(food.kind == Kind::Food && fed.board().position(food.cell).0 < 5, "{seed}");
    }
}

#[test]
fn fewer_moves_win_a_race_at_any_pace() {
    let solved = |play: &mut TestRound<SnakeGame>, moves: &str| {
        moves.chars().for_each(|letter| play.press(direction(letter)));
        assert_eq!(play.round.phase(), Phase::Over);
    };
    let mut rival = TestRound::<SnakeGame>::start(&format!("{}&pace=step", link(0)));
    // Once around the wrapping board, before the food is reached.
    solved(&mut rival, &format!("U{}D{}", "R".repeat(23), solution(0)));
    let (mut race, _) = TestRound::load(Loading::race(rival.round.replay(), |_| {}).unwrap());
    solved(&mut race, solution(0));
    let race = race.round.status().race.unwrap();
    assert_eq!((race.verdict(), race.is_decided_by_tiebreak()), (RaceVerdict::Won, true));
    assert_eq!(race.own.tiebreak, Some(Tiebreak::Moves(solution(0).len() as u32)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_moves_on_any_stage_put_two_things_on_a_cell(number in 0..STAGES, cut in 0..200_usize, moves in "[URDL]{0,60}") {
        let start: String = solution(number).chars().take(cut).collect();
        let world = follow(&game(&link(number), 0), &(start + &moves));
        for item in world.items() {
            prop_assert!(!world.board().is_wall(item.cell));
            prop_assert_eq!(world.item_at(item.cell), Some(*item));
        }
    }
}
