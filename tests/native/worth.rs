//! A model of a store that fills up: whatever goes, nothing of less worth stays.

use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use tricade::editor::{AnyDraft, Draft};
use tricade::engine::{Award, Feat, PackedStanding, Random};
use tricade::games::snake::SnakeGame;
use tricade::replay::Replay;
use tricade::round::{Daily, RoundSummary, Snapshot};
use tricade::route::{GameId, Query};
use tricade::storage::{KeyValueStore, MemoryStore, SaveData};

use crate::level_sets::quick_set;
use crate::stores::{LimitedStore, TODAY, contents, import, open, undated};
use crate::support::TestRound;

/// The order of docs/formats.md, written out again so that the test does not share the code's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    OldDaily(u32),
    Best(u32),
    Round(usize),
    Own,
}

/// A round whose inputs do not compress, and so take about two characters a step.
fn round(id: u32, steps: usize) -> Snapshot {
    let mut random = Random::new(id.into(), 0);
    let mut round = TestRound::<SnakeGame>::start("pace=steady").round.snapshot();
    round.inputs = (0..steps).map(|_| [random.below(200) as i16, 0]).collect();
    round.summary.id = id;
    round.summary.result = PackedStanding { score: 1, tiebreak: None };
    round.summary.sets_records = false;
    round
}

fn finish(data: &mut SaveData, summary: &RoundSummary, replay: &Replay) {
    data.save_replay(summary, replay);
    data.update_progress(|progress| progress.offer_records(summary));
}

/// Each id is a mode of its own.
fn set_best(data: &mut SaveData, id: u32, day: u32, steps: usize) {
    let round = round(id, steps);
    let options = Query::parse(&format!("mode=wrap&best={id}"));
    finish(
        data,
        &RoundSummary { options, day, sets_records: true, ..round.summary.clone() },
        &round.replay(),
    );
}

fn daily(game: GameId, day: u32) -> RoundSummary {
    let options = Daily::of(game, day).config().query();
    RoundSummary { game, options, day, is_daily: true, ..round(day, 0).summary }
}

fn named_draft(id: u32) -> AnyDraft {
    AnyDraft::Snake(Rc::new(Draft { name: id.to_string(), ..Draft::default() }))
}

#[derive(Clone, Debug)]
enum Event {
    Daily {
        days_ago: u32,
        steps: usize,
    },
    Best {
        days_ago: u32,
        steps: usize,
    },
    LeaveRound {
        steps: usize,
    },
    Edit,
    OpenSet,
    LeaveFree(usize),
    /// The backup of another browser, in which these have happened.
    Import(Vec<Event>),
}

fn play() -> impl Strategy<Value = Event> {
    let steps = 20..3000_usize;
    prop_oneof![
        6 => (1..500_u32, steps.clone()).prop_map(|(days_ago, steps)| Event::Daily { days_ago, steps }),
        3 => (0..500_u32, steps.clone()).prop_map(|(days_ago, steps)| Event::Best { days_ago, steps }),
        2 => steps.prop_map(|steps| Event::LeaveRound { steps }),
        1 => Just(Event::Edit),
        1 => Just(Event::OpenSet),
    ]
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        12 => play(),
        2 => prop_oneof![4 => 0..4000_usize, 1 => Just(100_000)].prop_map(Event::LeaveFree),
        1 => prop::collection::vec(play(), 8).prop_map(Event::Import),
    ]
}

/// Returns the backup that was imported, if one was.
fn apply(
    data: &mut SaveData,
    store: &LimitedStore,
    event: &Event,
    id: u32,
) -> Option<LimitedStore> {
    match *event {
        Event::Daily { days_ago, steps } => {
            finish(data, &daily(GameId::Pong, TODAY - days_ago), &round(id, steps).replay())
        }
        Event::Best { days_ago, steps } => set_best(data, id, TODAY - days_ago, steps),
        Event::LeaveRound { steps } => data.save_unfinished(&round(id, steps)),
        Event::Edit => _ = data.save_draft(id, undated(named_draft(id))),
        Event::OpenSet => {
            _ = data.add_level_set(quick_set(id as usize % 97 + 1).campaign()?.set.clone());
        }
        Event::LeaveFree(characters) => store.leave_free(characters),
        Event::Import(ref events) => {
            let elsewhere = LimitedStore::default();
            let mut other = open(&elsewhere);
            for (id, event) in (id + 1..).zip(events) {
                apply(&mut other, &elsewhere, event, id);
            }
            import(data, &other.export()).unwrap();
            return Some(elsewhere);
        }
    }
    None
}

/// What a new visit would find, by a name for each item.
fn items(store: &LimitedStore) -> BTreeMap<String, Worth> {
    let data = open(&MemoryStore::from(contents(store)));
    let mut items = BTreeMap::new();
    for (key, record) in
        data.progress().records().iter().filter(|(key, _)| data.index().has_replay(key))
    {
        let kind = if key.starts_with("daily/") { Worth::OldDaily } else { Worth::Best };
        items.insert(key.clone(), kind(record.day));
    }
    for round in &data.index().unfinished {
        let steps = data.read_unfinished(round).unwrap().inputs.len();
        items.insert(format!("round {}", round.summary.id), Worth::Round(steps));
    }
    let own = [store.keys("tricade.v2.draft."), store.keys("tricade.set.")].concat();
    items.extend(own.into_iter().map(|key| (key, Worth::Own)));
    items
}

/// The characters that the replays of less than this worth take up.
fn room_below(store: &LimitedStore, items: &BTreeMap<String, Worth>, worth: Worth) -> usize {
    let lesser = items.iter().filter(|&(_, &other)| other < worth);
    lesser
        .filter_map(|(key, _)| store.get(&format!("tricade.v2.replay.{key}")))
        .map(|text| text.len())
        .sum()
}

proptest! {
    #![proptest_config(crate::seeded(30))]

    #[test]
    fn nothing_is_dropped_while_an_item_of_less_worth_stays(events in prop::collection::vec(event(), 50)) {
        let store = LimitedStore::default();
        let mut data = open(&store);
        for (id, event) in (100..).step_by(100).zip(&events) {
            let before = items(&store);
            let backup = apply(&mut data, &store, event, id);
            let after = items(&store);

            for (name, &worth) in before.iter().filter(|(name, _)| !after.contains_key(*name)) {
                prop_assert_ne!(worth, Worth::Own);
                let lesser = before.iter().find(|&(other, &its)| its < worth && after.contains_key(other));
                prop_assert_eq!(lesser, None, "{} went", name);
            }
            // A backup's replay is left out only if all of less worth could not have made room for it.
            let Some(backup) = backup else { continue };
            for (key, &worth) in items(&backup).iter().filter(|(key, _)| !after.contains_key(*key)) {
                if let Some(text) = backup.get(&format!("tricade.v2.replay.{key}")) {
                    let kept = after.clone().into_iter().filter(|(name, _)| before.contains_key(name)).collect();
                    prop_assert!(room_below(&store, &kept, worth) < text.len(), "{} was left out", key);
                }
            }
        }
    }
}

/// Chromium's and Firefox's limit, in characters.
const CAPACITY: usize = 5_200_000;
const DAYS: u32 = 3 * 365;

#[test]
fn three_years_of_three_dailies_lose_only_old_dailies_replays_and_so_does_their_backup() {
    let store = LimitedStore::default();
    store.leave_free(CAPACITY);
    let mut data = open(&store);
    for id in 1..=30 {
        set_best(&mut data, id, TODAY - DAYS, 2000);
        data.save_draft(id, undated(named_draft(id))).unwrap();
    }
    data.add_level_set(quick_set(5).campaign().unwrap().set.clone()).unwrap();
    data.save_unfinished(&round(0, 500));
    let earlier = items(&store);

    let replay = round(0, 2500).replay();
    let days = Vec::from_iter(TODAY + 1 - DAYS..=TODAY);
    // The profile is written once a month, which keeps the test quick.
    for month in days.chunks(30) {
        let games = [GameId::Snake, GameId::Pong, GameId::Breakout];
        let rounds =
            Vec::from_iter(month.iter().flat_map(|&day| games.map(|game| daily(game, day))));
        data.update_progress(|progress| {
            for round in &rounds {
                progress.offer_records(round);
                progress.grant(Award { feat: Feat::Daily(round.game, round.day), rank: 3 });
            }
        });
        rounds.iter().for_each(|round| data.save_replay(round, &replay));
    }
    data.add_level_set(quick_set(6).campaign().unwrap().set.clone()).unwrap();

    let restored = LimitedStore::default();
    restored.leave_free(CAPACITY / 2);
    import(&mut open(&restored), &data.export()).unwrap();
    for store in [store, restored] {
        let (data, items) = (open(&store), items(&store));
        assert_eq!(
            (data.progress().streak(TODAY, false), data.progress().medals()[2]),
            (days.len(), 3 * days.len())
        );
        assert_eq!(
            (data.progress().records().len(), data.index().level_sets.len()),
            (30 + 3 * days.len(), 2)
        );
        assert!(earlier.keys().all(|name| items.contains_key(name)));
        let has_replay_of = |day| items.values().any(|&worth| worth == Worth::OldDaily(day));
        assert_eq!([days[0], TODAY].map(has_replay_of), [false, true]);
    }
}
