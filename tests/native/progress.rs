//! Stars, medals, streaks and totals, as they are saved and merged.

use proptest::prelude::*;
use tricade::engine::{Award, Feat};
use tricade::games::snake::SnakeGame;
use tricade::round::{Action, Challenge, Round, RoundStart};
use tricade::route::GameId;
use tricade::storage::{MemoryStore, Totals};

use crate::journey::{direction, link, solution};
use crate::seeded;
use crate::solver::solve;
use crate::stores::{TODAY, Tab, open, record};
use crate::support::{TestRound, setup};

fn play(tab: &mut Tab<SnakeGame>, query: &str, moves: &str) {
    tab.show(Some(TestRound { round: Round::new(setup(query)), now: 0.0 }));
    tab.send(Action::Start(RoundStart { id: 7, fresh_seed: 0, today: TODAY }));
    for letter in moves.chars() {
        tab.change(|play| play.press(direction(letter)));
    }
}

fn solve_stage(tab: &mut Tab<SnakeGame>, stage: usize) {
    play(tab, &format!("{}&pace=step", link(stage)), solution(stage));
}

#[test]
fn finishing_a_stage_opens_the_next_unless_a_link_led_to_it() {
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store);
    solve_stage(&mut tab, 6);
    assert_eq!((tab.data.profile().furthest_stage(), tab.data.profile().journey_stars()), (0, 3));
    solve_stage(&mut tab, 0);
    let profile = open(&store).profile().clone();
    assert_eq!((profile.furthest_stage(), profile.journey_stars()), (1, 6));
    assert_eq!(profile.totals(GameId::Snake).rounds, 2);
}

#[test]
fn a_watched_stage_earns_nothing() {
    let mut tab = Tab::<SnakeGame>::open(&MemoryStore::default());
    play(&mut tab, &format!("{}&autopilot=1", link(0)), "");
    tab.change(|play| play.ticks(500));
    assert!(tab.round().status().awards[0].is_some());
    assert_eq!(tab.data.profile().journey_stars(), 0);
    assert_eq!(tab.data.profile().totals(GameId::Snake).rounds, 0);
}

#[test]
fn todays_level_earns_a_medal_and_an_earlier_days_is_practice() {
    for (day, rank, streak) in [(TODAY, 3, 1), (TODAY - 1, 0, 0)] {
        let mut tab = Tab::open(&MemoryStore::default());
        let link = Challenge::of(GameId::Snake, day).link(true).to_string();
        play(&mut tab, &link, &solve(&crate::support::game(&link, 0), 60).unwrap());
        let profile = tab.data.profile();
        assert_eq!(profile.rank(Feat::Daily(GameId::Snake, day)), rank);
        assert_eq!((profile.streak(TODAY, false), profile.medals()[2]), (streak, streak));
    }
}

#[test]
fn a_released_streak_survives_the_change_to_local_dates() {
    let mut data = open(&MemoryStore::default());
    // Its two days end on 20,812 in UTC, which in the morning in Tokyo is already 20,813.
    data.import(include_str!("../fixtures/backup-v1.tricade"), TODAY).unwrap();
    let streaks = |today| [false, true].map(|is_ahead| data.profile().streak(today, is_ahead));
    assert_eq!([20_813, 20_814, 20_815].map(streaks), [[2, 2], [0, 2], [0, 0]]);
    data.update_profile(|profile| profile.offer("daily/20814/pong?mode=classic", record(10)));
    assert_eq!(data.profile().streak(20_815, true), 3);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn backups_between_two_browsers_lose_nothing_and_count_nothing_twice(
        steps in prop::collection::vec((0..2_usize, any::<bool>(), 0..3_usize, 1..=3_u32), 0..20),
    ) {
        let mut browsers = [0, 1].map(|_| open(&MemoryStore::default()));
        let (mut rounds, mut best) = (0, [0; 3]);
        let exchange = [(0, true, 0, 0), (1, true, 0, 0)];
        for (browser, imports, stage, rank) in steps.into_iter().chain(exchange) {
            if imports {
                let backup = browsers[1 - browser].export();
                browsers[browser].import(&backup, TODAY).unwrap();
                continue;
            }
            rounds += 1;
            best[stage] = best[stage].max(rank);
            browsers[browser].update_profile(|profile| {
                profile.count_round(GameId::Pong, rounds, 2000);
                profile.grant(Award { feat: Feat::Stage(stage), rank });
            });
        }
        for profile in browsers.iter().map(|data| data.profile()) {
            prop_assert_eq!(profile.totals(GameId::Pong), Totals { rounds, seconds: 2 * rounds });
            prop_assert_eq!([0, 1, 2].map(|stage| profile.rank(Feat::Stage(stage))), best);
        }
    }
}
