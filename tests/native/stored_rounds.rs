use tricade::codec::FormatError;
use tricade::engine::Game;
use tricade::games::pong::Pong;
use tricade::round::{Loading, Phase, Pilot};
use tricade::route::{GameId, Query};
use tricade::storage::{KeyValueStore, MemoryStore, Record, SaveData, daily_key};

use crate::save_data::{Cramped, open, record};
use crate::support::{TestRound, watched};

const BACKUP: &str = include_str!("../fixtures/backup-v1.tricade");
const WRAP: &str = "snake?mode=wrap&pace=normal";

fn set_record(data: &mut SaveData, key: &str, record: Record, code: &str) {
    data.offer_record(key, record);
    data.save_replay(key, record.result, code);
}

#[test]
fn version_1_of_the_backup_and_of_all_that_it_holds_opens_whole() {
    let store = MemoryStore::default();
    open(&store).import(BACKUP).unwrap();
    let mut data = open(&store);
    assert!(crate::portable::fingerprint(&data.replay(WRAP).unwrap()).starts_with("score=31 "));
    assert_eq!((data.profile().best(WRAP).score, data.profile().streak(20_812)), (31, 2));
    assert_eq!(data.level_sets()[0].levels[0].name, "One");
    let resumed = TestRound::<Pong>::load(
        Loading::resume(data.unfinished(GameId::Pong).unwrap(), |_| {}).unwrap(),
    )
    .0;
    assert_eq!((resumed.round.phase(), resumed.game().score()), (Phase::Paused, 0));
    let fresh: Pong = Pong::new(&resumed.game().config, 1, resumed.round.status().seed);
    assert_ne!(resumed.game().ball.centre, fresh.ball.centre);
    assert_eq!(crate::portable::fingerprint(&resumed.code()), "score=0 steps=400 events=4b363704");
    assert_eq!(data.export(), BACKUP);
}

#[test]
fn an_import_never_lowers_a_record_or_mismatches_its_replay() {
    for (held, best, keeps_own_replay) in [(40, 40, true), (5, 31, false)] {
        let mut data = open(&MemoryStore::default());
        set_record(&mut data, WRAP, record(held), "own");
        data.import(BACKUP).unwrap();
        assert_eq!(
            (data.profile().best(WRAP).score, data.replay(WRAP).unwrap() == "own"),
            (best, keeps_own_replay)
        );
    }
}

#[test]
fn a_bad_backup_says_why_and_changes_nothing() {
    let store = MemoryStore::default();
    for (text, error) in [
        (BACKUP[..300].into(), FormatError::Cut),
        (BACKUP.replacen('A', "B", 1), FormatError::Altered),
        (BACKUP.replacen("backup1", "backup2", 1), FormatError::Newer),
    ] {
        assert_eq!((open(&store).import(&text), store.keys("").len()), (Err(error), 0));
    }
}

#[test]
fn old_replays_go_before_any_score_and_not_for_nothing() {
    let mut data = open(&Cramped(MemoryStore::default(), 1000));
    for (key, day) in [("new", 9), ("old", 1)] {
        set_record(&mut data, key, Record { day, ..record(5) }, &"x".repeat(400));
    }
    set_record(&mut data, "huge", record(5), &"x".repeat(2000));
    assert_eq!(["new", "old", "huge"].map(|key| data.replay(key).is_some()), [true, true, false]);
    (0..20).for_each(|index| data.offer_record(&index.to_string(), record(1)));
    assert_eq!(["new", "old"].map(|key| data.replay(key).is_some()), [true, false]);
    assert_eq!((data.profile().records().len(), data.take_error()), (23, None));
}

#[test]
fn an_unfinished_round_comes_back_exactly() {
    let (play, store) = (watched::<Pong>("mode=match", 700), MemoryStore::default());
    open(&store).save_unfinished(&play.round.snapshot());
    let resumed = TestRound::<Pong>::load(
        Loading::resume(open(&store).unfinished(GameId::Pong).unwrap(), |_| {}).unwrap(),
    )
    .0;
    assert_eq!((resumed.game(), resumed.round.status().sets_records), (play.game(), false));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut data = open(&MemoryStore::default());
    for day in [7, 9, 10, 11] {
        data.offer_record(
            &daily_key(GameId::Pong, &Query::default(), day),
            Record { day, ..record(10) },
        );
    }
    assert_eq!([11, 12, 13].map(|today| data.profile().streak(today)), [3, 3, 0]);
    assert_eq!(data.profile().records().len(), 2);
}

#[test]
fn watching_the_computer_leaves_the_players_unfinished_round_alone() {
    let (own, bots) = (TestRound::<Pong>::start(""), watched::<Pong>("", 50));
    let mut data = open(&MemoryStore::default());
    data.save_unfinished(&own.round.snapshot());
    data.save_unfinished(&bots.round.snapshot());
    data.discard_unfinished(GameId::Pong, Pilot::Bot);
    assert_eq!(data.unfinished(GameId::Pong).map(|round| round.pilot), Some(Pilot::Player));
}
