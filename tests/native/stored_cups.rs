use tricade::engine::{Direction, PlayerName};
use tricade::games::snake::{Pace, SnakeGame};
use tricade::round::Action;
use tricade::storage::{
    Autosave, Backup, Import, ImportReport, KeyValueStore, MemoryStore, SaveData, StorageError,
};

use crate::cups::{cup_of, entry_of, usual_cup};
use crate::support::{TestRound, start};

fn open(store: &MemoryStore) -> SaveData {
    SaveData::open(Some(Box::new(store.clone())), 20_000)
}

fn ids(data: &SaveData) -> Vec<u32> {
    let mut ids =
        Vec::from_iter(data.index().table_of(&usual_cup()).entries().iter().map(|entry| entry.id));
    ids.sort();
    ids
}

fn add(data: &mut SaveData, id: u32) {
    let cup = usual_cup();
    data.update_cup(&cup, |table| _ = table.offer(entry_of(&cup, id, "Ann")));
}

#[test]
fn two_tabs_that_add_results_keep_each_others() {
    let store = MemoryStore::default();
    let (mut one, mut other) = (open(&store), open(&store));
    add(&mut one, 1);
    add(&mut other, 2);
    assert_eq!(ids(&open(&store)), [1, 2]);

    // The other tab's write lands on top of this one's, unread.
    let key = &store.keys("tricade.v2.cup.")[0];
    let stale = store.get(key).unwrap();
    add(&mut one, 3);
    store.set(key, &stale).unwrap();
    one.refresh(key);
    assert_eq!(ids(&open(&store)), [1, 2, 3]);

    other.remove_cup(usual_cup().id);
    one.refresh(key);
    assert!(one.index().cups.is_empty() && open(&store).index().cups.is_empty());
}

#[test]
fn a_backup_merges_its_cups_and_brings_its_name_beside_other_settings() {
    let [mut old, mut new] = [(); 2].map(|()| open(&MemoryStore::default()));
    old.update_profile(|profile| profile.settings.name = Some(PlayerName::new("Ann")));
    new.update_profile(|profile| profile.settings.pad = true);
    add(&mut old, 1);
    add(&mut new, 2);
    let mut import = Import::new(Backup::decode(&old.export()).unwrap(), &new);
    let report = std::iter::repeat_with(|| import.merge_more(&mut new)).flatten().next();
    assert_eq!((report, ids(&new)), (Some(ImportReport::default()), vec![1, 2]));
    let settings = &new.profile().settings;
    assert_eq!((settings.name().as_str(), settings.pad), ("Ann", true));
}

#[test]
fn a_later_releases_table_is_left_alone() {
    let store = MemoryStore::default();
    let key = format!("tricade.v2.cup.{}", usual_cup().id);
    store.set(&key, "table2-0-00000000").unwrap();
    let mut data = open(&store);
    add(&mut data, 1);
    assert_eq!((data.take_errors(), ids(&data)), (vec![StorageError::CupNotKept], vec![1]));
    assert_eq!(store.get(&key).unwrap(), "table2-0-00000000");
}

#[test]
fn only_a_players_own_round_from_the_cup_enters_it() {
    let cup = cup_of("One", &["mode=journey&stage=1"]);
    let link = cup.boards[0].link(Pace::Step).to_string();
    let score_after = |link: &str, actions: &[Action]| {
        let mut data = open(&MemoryStore::default());
        data.update_cup(&cup, |_| ());
        let mut play = TestRound::<SnakeGame>::start(link);
        let crash = |play: &mut TestRound<SnakeGame>| {
            [Direction::Right; 7]
                .into_iter()
                .chain([Direction::Down; 2])
                .for_each(|way| play.press(way));
        };
        crash(&mut play);
        actions.iter().for_each(|&action| play.send(action));
        crash(&mut play);
        Autosave::between(None, Some(&play.session)).unwrap().apply(&mut data);
        let own = data.index().table_of(&cup).own().cloned();
        assert!(own.iter().flat_map(|own| own.runs.iter().flatten()).all(|run| run.is_stepped));
        own.map(|own| (own.result(0), play.round.result().standing.pack()))
    };
    let (entered, played) = score_after(&link, &[]).unwrap();
    assert_eq!(entered, Some(played));
    assert_eq!(score_after("mode=journey&stage=1&pace=step", &[]), None);
    assert_eq!(score_after(&link, &[Action::Hint(start(2))]), None);
}
