//! Undo and Hint in a round, and what a puzzle stores and earns.

use proptest::prelude::*;
use strum::VariantArray;
use tricade::engine::{CROWN_RANK, Cue, Direction, Feat, Options, Random, Uncounted};
use tricade::games::AnyConfig;
use tricade::games::snake::{Config, ModeName, Pace, SnakeGame};
use tricade::progress::{Finale, Progress};
use tricade::round::{Action, Advice, Loading, Phase};
use tricade::storage::{MemoryStore, SavedOptions};

use crate::puzzles::{directions, solution};
use crate::seeded;
use crate::stores::{LimitedStore, TODAY, Tab, import, open};
use crate::support::{TestRound, setup};

type Play = TestRound<SnakeGame>;

fn link(number: usize) -> String {
    format!("mode=puzzle&puzzle={number}")
}

fn steer(play: &mut Play, letters: &str) {
    directions(letters).into_iter().for_each(|way| play.press(way));
}

fn solved(number: usize) -> Play {
    let mut play = Play::start(&link(number));
    solution(number).into_iter().for_each(|way| play.press(way));
    play
}

fn advise(play: &mut Play, undo: usize) {
    play.send(Action::AskForAdvice);
    play.send(Action::Advise(Advice::Go { undo, way: Direction::Right }));
}

#[test]
fn a_refused_move_is_heard_and_is_no_step_and_no_clock_runs() {
    let mut play = Play::start(&link(1));
    steer(&mut play, "RULD");
    steer(&mut play, "LR");
    assert_eq!((play.round.steps(), play.session.tick_period()), (2, None));
    assert_eq!(play.round.events().iter().next_back().unwrap().event.cue, Cue::Bump);
}

#[test]
fn the_replay_holds_only_the_final_route() {
    let mut play = Play::start(&link(1));
    steer(&mut play, "RRRR");
    (0..9).for_each(|_| play.send(Action::Undo));
    assert_eq!(play.game(), Play::start(&link(1)).game());
    solution(1).into_iter().for_each(|way| play.press(way));
    assert_eq!(play.code(), solved(1).code());
    play.send(Action::Undo);
    assert_eq!(play.round.phase(), Phase::Over);
}

#[test]
fn an_undo_that_does_not_fit_leaves_the_earlier_save_whole() {
    let store = LimitedStore::default();
    let mut tab = Tab::<SnakeGame>::open(&store);
    tab.start(&link(1), 1);
    tab.change(|play| steer(play, "R"));
    tab.send(Action::Pause);
    tab.send(Action::Resume);
    store.leave_free(0);
    tab.change(|play| steer(play, "RRR"));
    tab.send(Action::Undo);
    let data = open(&store);
    assert_eq!(data.read_unfinished(&data.index().unfinished[0]).unwrap().inputs.len(), 1);
}

#[test]
fn undo_does_nothing_in_a_pause_or_in_another_mode() {
    let mut paused = Play::start(&link(1));
    steer(&mut paused, "R");
    paused.send(Action::Pause);
    let mut stage = Play::start("mode=journey&stage=1&pace=step");
    steer(&mut stage, "R");
    for play in [paused, stage] {
        assert!(play.session.reduce(Action::Undo, 0.0).is_none());
        assert!(play.session.reduce(Action::AskForAdvice, 0.0).is_none());
    }
}

#[test]
fn advice_counts_its_undos_down_and_ends_with_a_move() {
    let mut play = Play::start(&link(1));
    steer(&mut play, "RDD");
    advise(&mut play, 2);
    (0..2).for_each(|_| play.send(Action::Undo));
    steer(&mut play, "U");
    assert_eq!(play.round.advice(), Some(Advice::Go { undo: 0, way: Direction::Right }));
    steer(&mut play, "R");
    assert_eq!((play.round.advice(), play.round.uncounted()), (None, Some(Uncounted::Assisted)));
}

#[test]
fn an_answer_that_comes_after_the_next_move_is_dropped_and_costs_nothing() {
    let mut play = Play::start(&link(1));
    play.send(Action::AskForAdvice);
    steer(&mut play, "R");
    play.send(Action::Advise(Advice::Go { undo: 0, way: Direction::Right }));
    assert_eq!((play.round.advice(), play.round.uncounted()), (None, None));
}

#[test]
fn a_race_has_undo_but_no_hint_and_no_ghost() {
    let mut race = Play::load(Loading::race(solved(1).round.replay(), |_| {}).unwrap()).0;
    steer(&mut race, "RR");
    race.send(Action::Undo);
    race.send(Action::AskForAdvice);
    assert_eq!((race.round.steps(), race.round.advice()), (1, None));
    assert!(race.round.ghost().is_none());
}

#[test]
fn solving_earns_a_star_the_fewest_moves_a_crown_and_a_hint_keeps_only_the_star() {
    let mut roundabout = Play::start(&link(9));
    steer(&mut roundabout, "RRURURDDDD");
    let mut hinted = Play::start(&link(1));
    advise(&mut hinted, 0);
    solution(1).into_iter().for_each(|way| hinted.press(way));
    let mut unsolved = Play::start(&link(1));
    steer(&mut unsolved, "RRRR");
    for (play, number, rank, records) in [
        (solved(9), 9, CROWN_RANK, 1),
        (roundabout, 9, 1, 1),
        (hinted, 1, 1, 0),
        (unsolved, 1, 0, 0),
    ] {
        let mut progress = Progress::default();
        progress.apply(&play.round.result()).unwrap();
        assert_eq!(
            (progress.rank(Feat::Puzzle(number - 1)), progress.records().len()),
            (rank, records)
        );
    }
}

#[test]
fn three_are_open_at_a_time_and_the_next_is_the_open_one_that_follows() {
    let mut progress = Progress::default();
    for (number, open, next) in
        [(2, vec![1, 2, 3, 4], 3), (4, vec![1, 2, 3, 4, 5], 5), (40, vec![1, 2, 3, 4, 5, 40], 1)]
    {
        let onward = progress.apply(&solved(number).round.result()).unwrap().onward;
        assert_eq!(Vec::from_iter((1..=40).filter(|n| progress.is_puzzle_open(n - 1))), open);
        assert_eq!(onward, Some(AnyConfig::Snake(Config::of_puzzle(next - 1))));
    }
    let mut hinted = Play::start(&link(7));
    advise(&mut hinted, 0);
    solution(7).into_iter().for_each(|way| hinted.press(way));
    progress.apply(&hinted.round.result()).unwrap();
    let mut apply = |number| progress.apply(&solved(number).round.result()).unwrap();
    let endings =
        Vec::from_iter((1..=40).filter(|&n| n != 7 && apply(n).finale == Some(Finale::Puzzles)));
    assert_eq!(endings, [39]);
    assert_eq!(
        [apply(9).onward, apply(7).onward],
        [Some(AnyConfig::Snake(Config::of_puzzle(6))), None]
    );
}

#[test]
fn a_backup_holds_the_crown_its_replay_and_a_hinted_round() {
    let mut tab = Tab::<SnakeGame>::open(&MemoryStore::default());
    tab.start(&link(2), 1);
    tab.change(|play| solution(2).into_iter().for_each(|way| play.press(way)));
    tab.start(&link(1), 2);
    tab.change(|play| steer(play, "RR"));
    tab.change(|play| advise(play, 0));

    let store = MemoryStore::default();
    import(&mut open(&store), &tab.data.export()).unwrap();
    let mut restored = Tab::<SnakeGame>::open(&store);
    restored.resume_latest();
    assert_eq!(restored.data.progress().rank(Feat::Puzzle(1)), CROWN_RANK);
    assert!(restored.data.index().has_replay("snake?mode=puzzle&puzzle=2"));
    assert_eq!(restored.round().snapshot(), tab.round().snapshot());
}

#[test]
fn a_puzzle_between_two_other_modes_keeps_the_step_pace() {
    let mut data = open(&MemoryStore::default());
    for query in ["mode=classic&pace=step", "mode=puzzle&puzzle=3"] {
        let mut config = setup::<SnakeGame>(query).config;
        config.personalise(data.index(), TODAY).unwrap();
        assert_eq!(config.query().to_string(), query);
        data.update_profile(|profile| profile.remember_options::<SnakeGame>(&config));
    }
    assert_eq!(data.index().profile.last_snake_options(ModeName::Journey).pace, Pace::Step);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn whatever_is_undone_a_reload_finds_one_round_as_it_stood(seed: u64) {
        let (store, mut random) = (MemoryStore::default(), Random::new(seed, 0));
        let mut tab = Tab::<SnakeGame>::open(&store);
        tab.start(&link(40), 1);
        tab.change(|play| steer(play, "D"));
        for _ in 0..40 {
            // Several presses can come before one render.
            tab.change(|play| {
                for _ in 0..=random.below(3) {
                    match Direction::VARIANTS.get(random.below(5)) {
                        Some(&way) => play.press(way),
                        None => play.send(Action::Undo),
                    }
                }
            });
            let mut reloaded = Tab::<SnakeGame>::open(&store);
            prop_assert_eq!(reloaded.data.index().unfinished.len(), 1);
            let stored = reloaded.data.index().unfinished[0].clone();
            prop_assert_eq!(reloaded.data.open_unfinished(&stored), Some(tab.round().snapshot()));
        }
    }
}
