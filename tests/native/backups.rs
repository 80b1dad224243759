//! Backups, and what earlier versions stored.

use std::collections::BTreeMap;

use tricade::codec::FormatError;
use tricade::engine::Game;
use tricade::games::pong::Pong;
use tricade::round::{Action, Phase};
use tricade::storage::{ImportReport, KeyValueStore, MemoryStore, SaveData, StorageError};

use crate::portable::fingerprint;
use crate::stored_rounds::{CLASSIC, playing, set_records};
use crate::stores::{LimitedStore, TODAY, Tab, contents, cut_short, import, open, record};

const BACKUP_1: &str = include_str!("../fixtures/backup-v1.tricade");
const WRAP: &str = "snake?mode=wrap&pace=normal";

fn released_storage() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../fixtures/release-9d42806/storage.json")).unwrap()
}

/// The scores of the records, each checked against its replay, and those of the unfinished rounds.
fn scores(data: &SaveData) -> (Vec<u32>, Vec<u32>) {
    let records = data.progress().records().iter().map(|(key, record)| {
        let score = record.result.score;
        assert!(fingerprint(&data.replay(key).unwrap()).starts_with(&format!("score={score} ")));
        score
    });
    let rounds = data.index().unfinished.iter();
    let rounds = rounds.map(|round| data.read_unfinished(round).unwrap().summary.result.score);
    (records.collect(), rounds.collect())
}

fn released_scores() -> (Vec<u32>, Vec<u32>) {
    (vec![100, 1400, 100, 3, 2], vec![1400, 0, 2])
}

#[test]
fn version_1_of_the_backup_and_of_all_that_it_holds_opens_whole() {
    let store = MemoryStore::default();
    assert_eq!(import(&mut open(&store), BACKUP_1), Ok(ImportReport::default()));
    let mut tab = Tab::<Pong>::open(&store);
    let data = &tab.data;
    assert!(fingerprint(&data.replay(WRAP).unwrap()).starts_with("score=31 "));
    assert_eq!(
        (data.progress().packed_best(WRAP).score, data.progress().streak(20_812, false)),
        (31, 2)
    );
    assert_eq!(data.index().level_sets[0].levels[0].name, "One");
    tab.resume(&data.index().unfinished[0].clone());
    assert_eq!((tab.round().phase(), tab.round().game().score()), (Phase::Paused, 0));
    assert_eq!(fingerprint(&tab.round().replay().encode()), "score=0 steps=400 events=4b363704");
}

#[test]
fn version_1_of_the_profile_opens_whole_and_a_later_envelope_is_left_alone() {
    for (text, best) in [(include_str!("../fixtures/profile-v1.txt"), 31), ("profile2-any", 0)] {
        let store = MemoryStore::default();
        store.set("tricade.profile", text).unwrap();
        let mut data = open(&store);
        assert_eq!((data.take_errors(), data.progress().packed_best(WRAP).score), (vec![], best));
        assert_eq!(store.get("tricade.profile").as_deref(), (best == 0).then_some(text));
    }
}

#[test]
fn version_2_of_the_backup_and_of_all_that_it_holds_opens_whole() {
    let mut data = open(&MemoryStore::default());
    let report = import(&mut data, include_str!("../fixtures/backup-v2.tricade"));
    assert_eq!(report, Ok(ImportReport::default()));
    assert_eq!(scores(&data), (vec![100, 1400, 90, 100, 3, 2], vec![90, 1400, 0, 2]));
    assert!(data.profile().settings.high_contrast);
}

#[test]
fn the_first_releases_storage_opens_whole_even_without_its_profile() {
    for has_profile in [true, false] {
        let store = MemoryStore::from(released_storage());
        if !has_profile {
            cut_short(&store, "tricade.profile");
        }
        let errors = open(&store).take_errors();
        assert_eq!(errors.contains(&StorageError::Damaged), !has_profile);
        assert_eq!(scores(&open(&store)), released_scores());
        assert_eq!(open(&store).profile().settings.high_contrast, has_profile);
    }
}

#[test]
fn the_first_releases_profile_stays_until_it_has_been_moved() {
    let store = LimitedStore::default();
    store.set("tricade.profile", include_str!("../fixtures/profile-v1.txt")).unwrap();
    for (room, is_left) in [(0, true), (10_000, false)] {
        store.leave_free(room);
        assert_eq!(open(&store).progress().packed_best(WRAP).score, 31);
        assert_eq!(store.get("tricade.profile").is_some(), is_left);
    }
    assert_eq!(open(&store).progress().packed_best(WRAP).score, 31);
}

#[test]
fn beside_a_newer_profile_the_first_releases_scores_are_merged_in_and_its_settings_are_not() {
    let store = MemoryStore::default();
    open(&store).update_progress(|progress| progress.offer("pong?mode=classic", record(5)));
    for (key, text) in &released_storage() {
        store.set(key, text).unwrap();
    }
    let reloaded = open(&store);
    assert_eq!((reloaded.progress().records().len(), reloaded.index().unfinished.len()), (6, 3));
    assert!(reloaded.index().has_replay(WRAP) && !reloaded.profile().settings.high_contrast);
}

#[test]
fn an_import_never_lowers_a_record_or_mismatches_its_replay() {
    let exports = [400, 2000].map(|steps| {
        let mut tab = playing(&MemoryStore::default(), 1, steps);
        tab.send(Action::Quit);
        (tab.data.export(), tab.data.replay(CLASSIC))
    });
    for order in [[0, 1], [1, 0]] {
        let mut data = open(&MemoryStore::default());
        for index in order {
            import(&mut data, &exports[index].0).unwrap();
        }
        assert!(data.index().has_replay(CLASSIC));
        assert_eq!(data.replay(CLASSIC), exports[1].1);
    }
}

#[test]
fn a_bad_backup_says_why_and_changes_nothing() {
    let store = MemoryStore::default();
    for (text, error) in [
        (BACKUP_1[..300].into(), FormatError::Cut),
        (BACKUP_1.replacen('A', "B", 1), FormatError::Altered),
        (BACKUP_1.replacen("backup1", "backup3", 1), FormatError::Newer),
    ] {
        assert_eq!((import(&mut open(&store), &text), store.keys("").len()), (Err(error), 0));
    }
}

#[test]
fn a_damaged_item_in_a_backup_costs_only_itself_and_is_counted() {
    let store = MemoryStore::default();
    let keys = set_records(&store, 3);
    let source = open(&store);
    cut_short(&store, &format!("tricade.v2.replay.{}", keys[1]));
    let mut data = open(&MemoryStore::default());
    let report = import(&mut data, &source.export());
    assert_eq!(report, Ok(ImportReport { unreadable: 1, ..ImportReport::default() }));
    assert_eq!(
        Vec::from_iter(keys.iter().map(|key| data.index().has_replay(key))),
        [true, false, true]
    );
    assert_eq!(data.progress().records(), source.progress().records());
}

#[test]
fn an_import_into_a_full_or_blocked_store_says_what_was_not_kept() {
    let backup = open(&MemoryStore::from(released_storage())).export();
    let full = LimitedStore::default();
    full.leave_free(0);
    for mut data in [open(&full), SaveData::open(None, TODAY)] {
        let report = import(&mut data, &backup);
        assert_eq!(report, Ok(ImportReport { unreadable: 0, not_kept: 9, records_not_kept: true }));
    }
    assert!(contents(&full).is_empty());
}

#[test]
fn a_value_that_was_set_aside_before_the_export_is_no_fault_of_the_backup() {
    let store = MemoryStore::default();
    cut_short(&store, &format!("tricade.v2.replay.{}", set_records(&store, 2)[0]));
    let report = import(&mut open(&MemoryStore::default()), &open(&store).export());
    assert_eq!(report, Ok(ImportReport::default()));
}
