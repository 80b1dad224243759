//! The profile.

use tricade::engine::LevelReached;
use tricade::games::breakout::levels::LevelSet;
use tricade::progress::Progress;
use tricade::storage::{KeyValueStore, MemoryStore, SaveData, StorageError};

use crate::stores::{LimitedStore, PROFILE, PROFILE_COPY, TODAY, cut_short, import, open, record};

fn score(data: &mut SaveData, key: &str, score: u32) {
    data.update_progress(|progress| progress.offer(key, record(score)));
}

#[test]
fn two_tabs_keep_each_others_records() {
    let store = MemoryStore::default();
    let (mut left, mut right) = (open(&store), open(&store));
    score(&mut left, "a", 5);
    score(&mut right, "b", 7);
    score(&mut right, "a", 3);
    let reloaded = open(&store);
    assert_eq!(["a", "b"].map(|key| reloaded.progress().packed_best(key).score), [5, 7]);
}

#[test]
fn a_score_that_another_tab_wrote_over_is_written_again() {
    let (store, elsewhere) = (MemoryStore::default(), MemoryStore::default());
    let mut left = open(&store);
    score(&mut left, "a", 12);
    score(&mut open(&elsewhere), "a", 11);
    for key in [PROFILE, PROFILE_COPY] {
        store.set(key, &elsewhere.get(key).unwrap()).unwrap();
    }
    left.refresh(PROFILE);
    assert_eq!(open(&store).progress().packed_best("a").score, 12);
}

#[test]
fn blocked_or_full_storage_is_told_once_and_the_visit_keeps_its_best() {
    let full = LimitedStore::default();
    full.leave_free(0);
    for mut data in [SaveData::open(None, TODAY), open(&full)] {
        score(&mut data, "a", 1);
        assert_eq!(data.take_errors(), [StorageError::NotKept]);
        score(&mut data, "a", 2);
        assert_eq!((data.take_errors(), data.progress().packed_best("a").score), (vec![], 2));
    }
}

#[test]
fn a_damaged_profile_is_set_aside_each_time_and_its_copy_takes_over() {
    let store = MemoryStore::default();
    let mut data = open(&store);
    score(&mut data, "a", 9);
    data.update_profile(|profile| profile.settings.volume = 4);
    for (number, key) in [(1, PROFILE), (2, PROFILE_COPY), (3, PROFILE)] {
        cut_short(&store, key);
        let damaged = store.get(key);
        let mut reloaded = open(&store);
        assert_eq!(reloaded.take_errors(), [StorageError::Damaged]);
        assert_eq!(reloaded.profile(), data.profile());
        assert_eq!(store.get(&format!("tricade.damaged.{number}")), damaged);
        assert_eq!(open(&store).take_errors(), []);
    }
}

#[test]
fn missing_fields_get_defaults_and_those_of_a_later_release_are_kept() {
    let store = MemoryStore::default();
    store.set(PROFILE, r#"{"stars":{"1":3},"settings":{"muted":true,"hat":"gold"}}"#).unwrap();
    let mut data = open(&store);
    score(&mut data, "a", 9);
    assert_eq!((data.profile().settings.muted, data.profile().settings.volume), (true, 2));

    let restored = MemoryStore::default();
    import(&mut open(&restored), &data.export()).unwrap();
    for store in [store, restored] {
        let json: serde_json::Value = serde_json::from_str(&store.get(PROFILE).unwrap()).unwrap();
        assert_eq!((&json["stars"]["1"], &json["settings"]["hat"]), (&3.into(), &"gold".into()));
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_and_a_wrong_date_costs_no_score() {
    let mut data = open(&MemoryStore::default());
    for day in [7, 9, 10, 11, 16] {
        score(&mut data, &format!("daily/{day}/pong?mode=classic"), 10);
    }
    assert_eq!([11, 12, 13].map(|today| data.progress().streak(today, false)), [3, 3, 0]);
    assert_eq!(data.progress().packed_best("daily/11/pong?mode=classic").score, 10);
}

#[test]
fn only_a_round_that_began_on_an_open_level_opens_more() {
    let mut progress = Progress::default();
    let furthest = [(15, 15), (15, 16), (0, 0), (0, 1), (1, 3), (4, 5)].map(|(first, level)| {
        progress.reach_level(LevelReached { set: 0, first, level });
        progress.furthest_level(&LevelSet::built_in())
    });
    assert_eq!(furthest, [0, 0, 0, 1, 3, 3]);
}

#[test]
fn a_level_set_is_kept_only_if_it_leaves_room_for_the_records() {
    let set = crate::level_sets::quick_set(1).campaign().unwrap().set.clone();
    for (room, kept) in [(1_000_000, 1), (2000, 0)] {
        let store = LimitedStore::default();
        store.leave_free(room);
        let mut data = open(&store);
        assert_eq!(data.add_level_set(set.clone()).is_ok(), kept == 1);
        score(&mut data, "a", 5);
        assert_eq!(data.take_errors(), []);
        assert_eq!(data.index().level_set(set.id), Some(&set));
        assert_eq!(open(&store).index().level_sets.len(), kept);
        data.remove_level_set(&set);
        assert_eq!(store.keys(""), [PROFILE, PROFILE_COPY]);
        assert_eq!(open(&store).index().level_set_name(set.id), Some(set.name.as_str()));
    }
}

#[test]
fn a_tab_that_reads_between_anothers_first_two_writes_leaves_the_profile_alone() {
    let (store, profile) = (MemoryStore::default(), r#"{ "settings": { "slow_ball": true } }"#);
    store.set(PROFILE, profile).unwrap();
    open(&store);
    assert_eq!(store.get(PROFILE).as_deref(), Some(profile));
    assert!(store.get(PROFILE_COPY).unwrap().contains(r#""slow_ball":true"#));
}
