//! Unfinished rounds, and the replays of records.

use tricade::engine::Game;
use tricade::games::pong::Pong;
use tricade::round::{Action, Challenge, Phase, RoundStart};
use tricade::route::GameId;
use tricade::storage::{KeyValueStore, MOST_UNFINISHED, MemoryStore, StorageError};

use crate::level_sets::{quick_set, started};
use crate::portable::fingerprint;
use crate::stores::{LimitedStore, PROFILE, PROFILE_COPY, TODAY, Tab, contents, cut_short, open};
use crate::support::{TestRound, setup};

pub const CLASSIC: &str = "breakout?mode=classic";

/// A tab in a round of Classic Breakout that has scored.
pub fn playing(store: &(impl KeyValueStore + Clone + 'static), id: u32, steps: usize) -> Tab {
    let mut tab = Tab::open(store);
    tab.start("mode=classic", id);
    tab.rally(steps, 0.0);
    assert!(tab.round().game().score() > 0 && tab.round().phase().is_live());
    tab
}

/// Sets a record from each of the first levels of the campaign, and gives their keys.
pub fn set_records(store: &(impl KeyValueStore + Clone + 'static), count: u32) -> Vec<String> {
    let mut tab: Tab = Tab::open(store);
    for level in 1..=count {
        tab.start(&format!("mode=campaign&level={level}"), 1000 + level);
        tab.rally(900, 0.0);
        tab.send(Action::Quit);
    }
    let keys = Vec::from_iter(tab.data.progress().records().keys().cloned());
    assert_eq!(keys.len(), count as usize);
    keys
}

#[test]
fn a_paused_round_comes_back_exactly() {
    let store = MemoryStore::default();
    let mut tab = playing(&store, 1, 2500);
    tab.send(Action::Pause);
    let mut reloaded: Tab = Tab::open(&store);
    reloaded.resume_latest();
    assert_eq!(reloaded.round().game(), tab.round().game());
    assert_eq!(reloaded.round().snapshot(), tab.round().snapshot());
}

#[test]
fn a_killed_tab_loses_under_five_seconds_and_its_best_keeps_a_replay() {
    let store = MemoryStore::default();
    playing(&store, 1, 400).send(Action::Quit);
    let killed = playing(&store, 2, 2999);
    let mut tab: Tab = Tab::open(&store);
    let score = killed.round().game().score();
    assert!(tab.data.index().has_replay(CLASSIC));
    assert!(
        fingerprint(&tab.data.replay(CLASSIC).unwrap()).starts_with(&format!("score={score} "))
    );
    tab.resume_latest();
    assert!(killed.round().status().elapsed - tab.round().status().elapsed < 5000);
}

#[test]
fn saving_again_leaves_what_is_stored_already() {
    let store = MemoryStore::default();
    let mut tab = playing(&store, 1, 2100);
    let parts = store.keys("tricade.v2.round-part.");
    parts.iter().for_each(|key| store.set(key, "not written again").unwrap());
    tab.rally(1500, 0.0);
    assert_eq!((parts.len(), store.keys("tricade.v2.round-part.").len()), (3, 4));
    assert!(parts.iter().all(|key| store.get(key).unwrap() == "not written again"));

    tab.send(Action::Pause);
    let data = open(&store);
    assert_eq!(data.read_unfinished(&data.index().unfinished[0]), Ok(tab.round().snapshot()));
}

#[test]
fn two_tabs_that_play_one_round_differently_both_keep_it() {
    let store = MemoryStore::default();
    playing(&store, 1, 400).send(Action::Pause);
    let mut tabs: [Tab; 2] = [Tab::open(&store), Tab::open(&store)];
    tabs.iter_mut().for_each(Tab::resume_latest);
    for (tab, off) in tabs.iter_mut().zip([-20.0, 20.0]) {
        tab.rally(900, off);
        tab.send(Action::Pause);
    }
    assert_eq!(open(&store).index().unfinished.len(), 2);
    tabs[1].send(Action::Quit);
    let data = open(&store);
    let left =
        Vec::from_iter(data.index().unfinished.iter().map(|round| data.read_unfinished(round)));
    assert_eq!(left, [Ok(tabs[0].round().snapshot())]);
}

#[test]
fn past_the_limit_the_oldest_round_goes_with_a_notice() {
    let mut tab: Tab = Tab::open(&MemoryStore::default());
    for id in 0..=MOST_UNFINISHED as u32 {
        assert_eq!(tab.data.take_errors(), []);
        tab.start("", id);
        tab.rally(1, 0.0);
        tab.send(Action::Pause);
    }
    assert_eq!(tab.data.take_errors(), [StorageError::RoundEvicted]);
    let rounds = &tab.data.index().unfinished;
    assert_eq!((rounds.len(), rounds.last().unwrap().summary.id), (MOST_UNFINISHED, 1));
}

#[test]
fn a_save_that_does_not_fit_leaves_the_previous_one() {
    let store = LimitedStore::default();
    let mut tab = Tab::open(&store);
    tab.start("", 1);
    tab.rally(10, 0.0);
    tab.send(Action::Pause);
    let before = contents(&store);
    store.leave_free(0);
    tab.send(Action::Resume);
    tab.rally(1500, 0.0);
    tab.send(Action::Pause);
    assert!(tab.data.take_errors().contains(&StorageError::RoundNotKept));
    assert_eq!(contents(&store), before);
}

#[test]
fn replays_make_room_with_a_notice_and_never_for_nothing() {
    let store = LimitedStore::default();
    let keys = set_records(&store, 4);
    let replays = || store.keys("tricade.v2.replay.").len();
    let long_round = playing(&MemoryStore::default(), 1, 3000).round().snapshot();
    let short_round = playing(&MemoryStore::default(), 2, 400).round().snapshot();
    let mut data = open(&store);

    store.leave_free(0);
    data.save_unfinished(&long_round);
    assert_eq!((data.take_errors(), replays()), (vec![StorageError::RoundNotKept], 4));
    store.leave_free(1000);
    data.save_unfinished(&short_round);
    assert_eq!(data.take_errors(), [StorageError::ReplaysEvicted(4 - replays())]);
    assert!(replays() > 0 && keys.iter().all(|key| data.progress().packed_best(key).score > 0));
}

#[test]
fn replays_give_their_records_back() {
    let store = MemoryStore::default();
    let keys = set_records(&store, 10);
    let records = open(&store).progress().records().clone();
    cut_short(&store, PROFILE);
    cut_short(&store, PROFILE_COPY);
    playing(&store, 1, 400).send(Action::Pause);
    let data = open(&store);
    for key in keys {
        assert!(data.index().has_replay(&key) && data.progress().records()[&key] == records[&key]);
    }
}

#[test]
fn a_saved_round_refers_to_its_set_and_goes_with_it() {
    let (store, config) = (MemoryStore::default(), quick_set(2000));
    let mut tab: Tab = Tab::open(&store);
    tab.data.add_level_set(config.campaign().unwrap().set.clone()).unwrap();
    tab.show(Some(started(config.clone())));
    tab.rally(600, 0.0);
    let round = contents(&store).into_iter().filter(|(key, _)| key.starts_with("tricade.v2.round"));
    assert!(round.map(|(_, text)| text.len()).sum::<usize>() < 3000);

    tab.data.remove_level_set(&config.campaign().unwrap().set);
    let data = open(&store);
    let (key, record) = data.progress().records().first_key_value().unwrap();
    let score = format!("score={} ", record.result.score);
    assert!(data.index().unfinished.is_empty());
    assert!(fingerprint(&data.replay(key).unwrap()).starts_with(&score));
}

#[test]
fn a_daily_counts_for_the_day_on_which_it_began() {
    let store = MemoryStore::default();
    let day = (0..TODAY).rfind(|day| day % 5 == 0).unwrap();
    let link = Challenge::of(GameId::Breakout, day).link(false).to_string();
    let mut tab: Tab = Tab::open(&store);
    tab.show(Some(TestRound::play(setup(&link), RoundStart { id: 1, fresh_seed: 0, today: day })));
    tab.rally(5, 0.0);
    tab.show(None);
    tab.resume_latest();
    tab.rally(500, 0.0);
    assert!(tab.data.progress().packed_best(&format!("daily/{day}/{CLASSIC}")).score > 0);
    assert_eq!(tab.data.progress().streak(day, false), 1);
}

#[test]
fn watching_the_computer_stores_nothing() {
    let store = MemoryStore::default();
    let mut tab = Tab::<Pong>::open(&store);
    tab.start("autopilot=1", 1);
    tab.change(|play| play.ticks(2000));
    tab.send(Action::Pause);
    assert_eq!(tab.round().phase(), Phase::Paused);
    tab.show(None);
    assert_eq!(store.keys(""), [""; 0]);
}
