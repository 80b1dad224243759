//! Stars, medals, streaks and totals, as they are saved and merged.

use std::rc::Rc;

use proptest::prelude::*;
use tricade::engine::{Award, Feat, Game, Outcome};
use tricade::games::snake::{Config, Level, ModeName, Pace, SnakeBot, SnakeGame};
use tricade::progress::{Rating, RecordKey, Totals};
use tricade::round::{Daily, RoundStart};
use tricade::route::GameId;
use tricade::storage::MemoryStore;

use crate::autoplay::Autoplay;
use crate::journey::{direction, link, solution};
use crate::seeded;
use crate::solver::solve;
use crate::stores::{TODAY, Tab, import, open, record};
use crate::support::{TestRound, setup};

fn play(tab: &mut Tab<SnakeGame>, query: &str, moves: &str) {
    tab.show(Some(TestRound::play(
        setup(query),
        RoundStart { id: 7, fresh_seed: 0, today: TODAY },
    )));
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
    assert_eq!((tab.data.progress().furthest_stage(), tab.data.progress().journey_stars()), (0, 3));
    solve_stage(&mut tab, 0);
    let progress = open(&store).progress().clone();
    assert_eq!((progress.furthest_stage(), progress.journey_stars()), (1, 6));
    assert_eq!(progress.totals(GameId::Snake).rounds, 2);
}

#[test]
fn a_watched_stage_earns_nothing() {
    let mut tab = Tab::<SnakeGame>::open(&MemoryStore::default());
    play(&mut tab, &format!("{}&autopilot=1", link(0)), "");
    tab.change(|play| play.ticks(500));
    assert!(Rating::of(&tab.round().result()).unwrap().rank > 0);
    assert_eq!(tab.data.progress().journey_stars(), 0);
    assert_eq!(tab.data.progress().totals(GameId::Snake).rounds, 0);
}

#[test]
fn todays_level_earns_a_medal_and_an_earlier_days_is_practice() {
    for (day, rank, streak) in [(TODAY, 3, 1), (TODAY - 1, 0, 0)] {
        let mut tab = Tab::open(&MemoryStore::default());
        let link = Daily::of(GameId::Snake, day).link(Pace::Step).to_string();
        play(&mut tab, &link, &solve(&crate::support::game(&link, 0), 60).unwrap());
        let progress = tab.data.progress();
        assert_eq!(progress.rank(Feat::Daily(GameId::Snake, day)), rank);
        assert_eq!((progress.streak(TODAY, false), progress.medals()[2]), (streak, streak));
    }
}

#[test]
fn a_released_streak_survives_the_change_to_local_dates() {
    let mut data = open(&MemoryStore::default());
    // Its two days end on 20,812 in UTC, which in the morning in Tokyo is already 20,813.
    import(&mut data, include_str!("../fixtures/backup-v1.tricade")).unwrap();
    let streaks = |today| [false, true].map(|is_ahead| data.progress().streak(today, is_ahead));
    assert_eq!([20_813, 20_814, 20_815].map(streaks), [[2, 2], [0, 2], [0, 0]]);
    data.update_progress(|progress| progress.offer("daily/20814/pong?mode=classic", record(10)));
    assert_eq!(data.progress().streak(20_815, true), 3);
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
                import(&mut browsers[browser], &backup).unwrap();
                continue;
            }
            rounds += 1;
            best[stage] = best[stage].max(rank);
            browsers[browser].update_progress(|progress| {
                progress.count_round(GameId::Pong, rounds, 2000);
                progress.grant(Award { feat: Feat::Stage(stage), rank });
            });
        }
        for progress in browsers.iter().map(|data| data.progress()) {
            prop_assert_eq!(progress.totals(GameId::Pong), Totals { rounds, seconds: 2 * rounds });
            prop_assert_eq!([0, 1, 2].map(|stage| progress.rank(Feat::Stage(stage))), best);
        }
    }
}

#[test]
fn no_score_on_the_way_to_an_exit_outranks_a_win() {
    let mut has_overshot = false;
    for goal in 4..16 {
        let rows = "oo@.....E\n".to_owned() + &".........\n".repeat(6);
        let level = Level::parse(&format!("Test\ntwists=gold&goal={goal}\n{rows}")).unwrap();
        let mut game = SnakeGame::on_level(Rc::new(level), &Config::named(ModeName::Wrap));
        let mut pilot = SnakeBot::default();
        while game.outcome().is_none() {
            let before = game.standing();
            game.step(pilot.autopilot(&game), &mut Vec::new());
            assert!(before <= game.standing(), "{goal}");
        }
        has_overshot |= game.outcome() == Some(Outcome::Won) && game.score() > goal;
    }
    assert!(has_overshot);
}

#[test]
fn a_win_replaces_a_stored_record_that_is_above_the_goal() {
    let store = MemoryStore::default();
    let mut tab = Tab::<SnakeGame>::open(&store);
    let key = RecordKey::latest::<SnakeGame>(
        &setup::<SnakeGame>(&format!("{}&pace=step", link(0))).config,
    );
    tab.data.update_progress(|progress| progress.offer(&key.to_string(), record(99)));
    solve_stage(&mut tab, 0);
    // An older backup would offer it again.
    tab.data.update_progress(|progress| progress.offer(&key.to_string(), record(99)));
    let data = open(&store);
    assert!(data.progress().best(&key).unwrap().tiebreak.is_some());
    assert!(data.index().has_replay(&key.to_string()));
}
