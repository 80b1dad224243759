//! The daily challenges.

use std::collections::BTreeSet;

use strum::VariantArray;
use tricade::engine::{Game, Measure, Outcome, PackedStanding, Playable, Standing};
use tricade::games::breakout::Breakout;
use tricade::games::pong::Pong;
use tricade::games::snake::{LevelSource, Mode, Pace, SnakeGame, daily};
use tricade::round::{Daily, Targets};
use tricade::route::GameId;

use crate::support::{TestRound, autopiloted, setup};

/// Three years from 2026-12-21, which is a Monday.
const DAYS: std::ops::Range<u32> = 20_808..20_808 + 157 * 7;

#[test]
fn the_autopilot_wins_every_level_of_three_years() {
    let is_lost = |day: &u32| {
        autopiloted(&format!("mode=daily&day={day}"), 0).outcome() != Some(Outcome::Won)
    };
    assert_eq!(DAYS.filter(is_lost).collect::<Vec<_>>(), [0_u32; 0]);
}

#[test]
fn no_two_weeks_have_the_same_twists_and_a_board_hardly_ever_comes_back() {
    let levels: Vec<_> = DAYS.map(daily::level).collect();
    let twists: Vec<Vec<_>> = levels
        .iter()
        .map(|level| level.rules.twists.iter().map(|twist| twist as u8).collect())
        .collect();
    assert!(twists.iter().all(|twists| (1..=2).contains(&twists.len())));
    assert_eq!(twists.chunks(7).collect::<BTreeSet<_>>().len(), DAYS.len() / 7);

    let boards: BTreeSet<_> = levels.iter().map(|level| format!("{:?}", level.board)).collect();
    assert!(boards.len() * 100 >= DAYS.len() * 95, "{}", boards.len());
    assert!(levels.iter().all(|level| level.board.has_walls() && level.par.unwrap() < 90 * 5));
}

#[test]
fn every_days_challenge_is_met_by_its_own_link_and_by_no_other_days() {
    fn check<G: Playable>() {
        for (day, &pace) in (20_000..20_030).zip(Pace::VARIANTS.iter().cycle()) {
            let link = Daily::of(G::ID, day).link(pace).to_string();
            let round = TestRound::<G>::start(&link).round.summary();
            let is_met = |day| Daily::of(G::ID, day).is_met_by(&round.options, Some(round.seed));
            assert!(is_met(day) && !is_met(day + 1) && round.sets_records);
            assert_eq!(setup::<G>(&link).daily(20_100), Some(Daily::of(G::ID, day)));
        }
    }
    check::<SnakeGame>();
    check::<Pong>();
    check::<Breakout>();
    // The first release's seed, by which its unfinished dailies are known.
    assert_eq!(Daily::of(GameId::Snake, 20_812).seed(), 522_269_552);
    assert_eq!(setup::<SnakeGame>("mode=daily").config.mode, Mode::Level(LevelSource::Daily(None)));
}

#[test]
fn a_medal_is_the_number_of_targets_that_are_met() {
    let result =
        |score, tiebreak| Standing::unpack(PackedStanding { score, tiebreak }, Measure::Moves);
    let scores = Targets::Scores([10, 20, 30]);
    assert_eq!([9, 10, 29, 30].map(|score| scores.rank(result(score, None))), [0, 1, 2, 3]);
    let moves = Targets::Moves([u32::MAX, 40, 30]);
    let ranks = [None, Some(-41), Some(-40), Some(-30)].map(|taken| moves.rank(result(99, taken)));
    assert_eq!(ranks, [0, 1, 2, 3]);
}
