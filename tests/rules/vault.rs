use tricade::profile::{MemoryStore, Record, Store, StoreFull, Trouble, Vault};
use tricade::round::Mark;

const PROFILE: &str = "tricade.profile";

pub fn open(store: &(impl Store + Clone + 'static)) -> Vault {
    Vault::open(Some(Box::new(store.clone())))
}

pub fn record(key: &str, score: u32) -> Record {
    Record { key: key.into(), mark: Mark { score, tiebreak: None }, day: 20_000 }
}

fn score(vault: &mut Vault, key: &str, score: u32) {
    vault.update(&|profile| profile.offer(&record(key, score)));
}

fn holding(profile: &str) -> MemoryStore {
    let store = MemoryStore::default();
    store.set(PROFILE, profile).unwrap();
    store
}

/// Refuses every write.
#[derive(Clone)]
struct Full(MemoryStore);

impl Store for Full {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, _: &str, _: &str) -> Result<(), StoreFull> {
        Err(StoreFull)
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
    for mut vault in [Vault::open(None), open(&Full(MemoryStore::default()))] {
        score(&mut vault, "a", 1);
        assert_eq!(vault.take_trouble(), Some(Trouble::NotKept));
        score(&mut vault, "a", 2);
        assert_eq!((vault.take_trouble(), vault.profile().best("a").score), (None, 2));
    }
}

#[test]
fn damaged_data_is_set_aside_each_time() {
    let store = MemoryStore::default();
    for (number, damaged) in [(1, "{oops"), (2, "profile1-40-AAAA"), (3, "null")] {
        store.set(PROFILE, damaged).unwrap();
        assert_eq!(open(&store).take_trouble(), Some(Trouble::Damaged));
        assert_eq!(store.get(&format!("tricade.damaged.{number}")).unwrap(), damaged);
        assert_eq!(open(&store).take_trouble(), None);
    }
}

#[test]
fn data_from_a_newer_release_stays_intact() {
    let newer = "profile2-of any shape";
    let store = holding(newer);
    let mut vault = open(&store);
    score(&mut vault, "a", 9);
    assert_eq!(vault.take_trouble(), Some(Trouble::Newer));
    assert_eq!(store.get(PROFILE).unwrap(), newer);
}

#[test]
fn version_1_opens_whole() {
    let fixture = include_str!("../fixtures/profile-v1.txt");
    let mut vault = open(&holding(fixture));
    assert_eq!(vault.take_trouble(), None);
    assert_eq!(vault.profile().best("snake?mode=wrap&pace=normal").score, 31);
    assert_eq!(vault.profile().encode(), fixture.trim());
}
