use tricade::replay::RankedScore;
use tricade::storage::{KeyValueStore, MemoryStore, Record, SaveData, StorageError, StoreFull};

const PROFILE: &str = "tricade.profile";

pub fn open(store: &(impl KeyValueStore + Clone + 'static)) -> SaveData {
    SaveData::open(Some(Box::new(store.clone())))
}

pub fn record(score: u32) -> Record {
    Record { result: RankedScore { score, tiebreak: None }, day: 20_000 }
}

fn score(data: &mut SaveData, key: &str, score: u32) {
    data.update_profile(|profile| profile.offer(key, record(score)));
}

fn holding(profile: &str) -> MemoryStore {
    let store = MemoryStore::default();
    store.set(PROFILE, profile).unwrap();
    store
}

/// Holds so many characters and no more.
#[derive(Clone)]
pub struct Cramped(pub MemoryStore, pub usize);

impl KeyValueStore for Cramped {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        let others = self.keys("").into_iter().filter(|other| other != key);
        let used: usize = others.map(|other| self.get(&other).unwrap().len()).sum();
        if used + value.len() > self.1 { Err(StoreFull) } else { self.0.set(key, value) }
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.keys(prefix)
    }
}

#[test]
fn two_tabs_keep_each_others_records() {
    let store = MemoryStore::default();
    let (mut left, mut right) = (open(&store), open(&store));
    score(&mut left, "a", 5);
    score(&mut right, "b", 7);
    score(&mut right, "a", 3);
    let reloaded = open(&store);
    assert_eq!(["a", "b"].map(|key| reloaded.profile().best(key).score), [5, 7]);
}

#[test]
fn blocked_or_full_storage_is_told_once_and_the_visit_keeps_its_best() {
    for mut data in [SaveData::open(None), open(&Cramped(MemoryStore::default(), 0))] {
        score(&mut data, "a", 1);
        assert_eq!(data.take_error(), Some(StorageError::NotKept));
        score(&mut data, "a", 2);
        assert_eq!((data.take_error(), data.profile().best("a").score), (None, 2));
    }
}

#[test]
fn damaged_data_is_set_aside_each_time() {
    let store = MemoryStore::default();
    for (number, damaged) in [(1, "{oops"), (2, "profile1-40-AAAA"), (3, "null")] {
        store.set(PROFILE, damaged).unwrap();
        assert_eq!(open(&store).take_error(), Some(StorageError::Damaged));
        assert_eq!(store.get(&format!("tricade.damaged.{number}")).unwrap(), damaged);
        assert_eq!(open(&store).take_error(), None);
    }
}

#[test]
fn data_from_a_newer_release_stays_intact() {
    let newer = "profile2-of any shape";
    let store = holding(newer);
    let mut data = open(&store);
    score(&mut data, "a", 9);
    assert_eq!(data.take_error(), Some(StorageError::Newer));
    assert_eq!(store.get(PROFILE).unwrap(), newer);
}

#[test]
fn version_1_opens_whole() {
    let fixture = include_str!("../fixtures/profile-v1.txt");
    let mut data = open(&holding(fixture));
    assert_eq!(data.take_error(), None);
    assert_eq!(data.profile().best("snake?mode=wrap&pace=normal").score, 31);
    assert_eq!(data.profile().encode(), fixture.trim());
}

#[test]
fn a_level_set_is_kept_only_if_it_leaves_room_for_the_records() {
    let set = crate::campaign::config_of(&crate::support::level_text("One", &["d"], &[])).set;
    for (room, kept) in [(1_000_000, 1), (1000, 0)] {
        let store = Cramped(MemoryStore::default(), room);
        let mut data = open(&store);
        assert_eq!(data.add_level_set(set.clone()).is_ok(), kept == 1);
        score(&mut data, "a", 5);
        assert_eq!((data.level_sets(), data.take_error()), (vec![set.clone()], None));
        assert_eq!(open(&store).level_sets().len(), kept);
        data.remove_level_set(set.id);
        assert_eq!(store.keys(""), [PROFILE]);
    }
}
