//! Unfinished rounds, and the replays of records.

use tricade::editor::AnyDraft;
use tricade::engine::Game;
use tricade::games::pong::Pong;
use tricade::games::snake::{Pace, SnakeGame};
use tricade::progress::Totals;
use tricade::round::{Action, Daily, Phase, RoundStart};
use tricade::route::{EditorGame, GameId};
use tricade::storage::{
    ImportReport, KeyValueStore, MOST_UNFINISHED, MemoryStore, SaveData, StorageError,
};

use crate::level_sets::{quick_set, started};
use crate::portable::fingerprint;
use crate::stores::{
    LimitedStore, PROFILE, PROFILE_COPY, TODAY, Tab, contents, cut_short, import, open, undated,
};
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

/// Leaves a round of Wrap after this many moves, of a quarter of a second each.
pub fn leave_wrap(tab: &mut Tab<SnakeGame>, id: u32, moves: usize) {
    tab.start("seed=1", id);
    tab.change(|play| play.ticks(moves));
    tab.show(None);
}

fn listed_ids(data: &SaveData) -> Vec<u32> {
    data.index().unfinished.iter().map(|round| round.summary.id).collect()
}

#[test]
fn the_latest_round_takes_no_place_and_then_the_one_with_the_least_play_goes() {
    let mut tab = Tab::open(&MemoryStore::default());
    for id in 0..=MOST_UNFINISHED as u32 {
        leave_wrap(&mut tab, id, if id == 7 { 20 } else { 30 });
    }
    assert_eq!(tab.data.take_errors(), []);
    leave_wrap(&mut tab, 100, 15);
    assert_eq!(tab.data.take_errors(), [StorageError::RoundEvicted]);
    let ids = listed_ids(&tab.data);
    assert_eq!((ids.len(), ids[0], ids.contains(&7)), (MOST_UNFINISHED + 1, 100, false));
}

#[test]
fn a_round_that_was_only_looked_at_lasts_until_the_next() {
    let store = MemoryStore::default();
    playing(&store, 1, 400).show(None);
    let mut tab = Tab::open(&store);
    for id in 100..130 {
        leave_wrap(&mut tab, id, 4);
    }
    assert_eq!((listed_ids(&open(&store)), tab.data.take_errors()), (vec![129, 1], vec![]));
}

#[test]
fn imported_rounds_go_behind_the_players_own_and_compete_by_their_play() {
    let mut other = Tab::open(&MemoryStore::default());
    for id in 0..MOST_UNFINISHED as u32 {
        leave_wrap(&mut other, id, 20 + id as usize);
    }
    let mut tab = Tab::open(&MemoryStore::default());
    leave_wrap(&mut tab, 100, 30);
    assert_eq!(import(&mut tab.data, &other.data.export()), Ok(ImportReport::default()));
    leave_wrap(&mut tab, 101, 30);
    let ids = listed_ids(&tab.data);
    assert_eq!((&ids[..2], ids.contains(&0), ids.contains(&1)), (&[101, 100][..], false, true));
}

#[test]
fn a_round_that_has_ended_since_a_backup_does_not_return_with_it() {
    let ends: [fn(&mut Tab); 2] = [
        |tab| {
            tab.resume_latest();
            tab.send(Action::Quit);
        },
        |tab| tab.data.give_up(&tab.data.index().unfinished[0].clone()),
    ];
    for end in ends {
        let store = MemoryStore::default();
        playing(&store, 1, 400).show(None);
        let (backup, mut tab) = (open(&store).export(), Tab::open(&store));
        end(&mut tab);
        assert_eq!(tab.data.progress().totals(GameId::Breakout), Totals { rounds: 1, seconds: 4 });
        assert_eq!(import(&mut open(&store), &backup), Ok(ImportReport::default()));
        assert_eq!(listed_ids(&open(&store)), [0; 0]);
    }
}

#[test]
fn a_removed_record_stays_away_until_a_backup_restores_it() {
    let store = MemoryStore::default();
    playing(&store, 1, 900).show(None);
    let (backup, mut other_tab) = (open(&store).export(), open(&store));
    let best = |data: &SaveData| {
        (data.progress().packed_best(CLASSIC).score, data.index().has_replay(CLASSIC))
    };
    let first = best(&other_tab);

    open(&store).remove_record(CLASSIC);
    other_tab.refresh(PROFILE);
    assert_eq!([best(&other_tab), best(&open(&store))], [(0, false); 2]);
    playing(&store, 2, 400).send(Action::Quit);
    let (lower, has_replay) = best(&open(&store));
    assert!(0 < lower && lower < first.0 && has_replay);

    import(&mut open(&store), &backup).unwrap();
    other_tab.refresh(PROFILE);
    assert_eq!(best(&open(&store)), first);
}

#[test]
fn nothing_is_listed_once_storage_has_been_cleared() {
    let store = MemoryStore::default();
    let mut data = playing(&store, 1, 400).data;
    data.save_draft(1, undated(AnyDraft::blank(EditorGame::Snake))).unwrap();
    store.keys("").iter().for_each(|key| store.remove(key));
    data.refresh_profile();
    assert!(data.index().drafts.is_empty() && data.index().unfinished.is_empty());
}

#[test]
fn a_save_that_does_not_fit_leaves_the_previous_one() {
    let store = LimitedStore::default();
    let mut tab: Tab = Tab::open(&store);
    tab.start("", 1);
    tab.change(|play| play.ticks(10));
    tab.send(Action::Pause);
    let before = contents(&store);
    store.leave_free(0);
    tab.send(Action::Resume);
    tab.change(|play| play.ticks(1500));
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
    let link = Daily::of(GameId::Breakout, day).link(Pace::Steady).to_string();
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
