//! Two tabs over one store, with kills, a full store and damage at random points. After each event
//! the store is compared with what it held before.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::prelude::*;
use tricade::engine::PackedStanding;
use tricade::progress::RecordKey;
use tricade::round::{Action, Phase, Snapshot};
use tricade::storage::{
    KeyValueStore, MOST_UNFINISHED, MemoryStore, Profile, StorageError, StoreFull,
};

use crate::stores::{LimitedStore, PROFILE, PROFILE_COPY, Tab, contents, cut_short, open};

const OPTIONS: [&str; 3] = ["mode=classic", "mode=campaign", "mode=campaign&level=2"];

/// One tab's way to the store. It keeps the keys that it changes, for the other tab to hear of.
#[derive(Clone, Default)]
struct TabStore {
    store: LimitedStore,
    changed: Rc<RefCell<Vec<String>>>,
    /// The tab is killed after this many more writes.
    writes_left: Rc<Cell<Option<usize>>>,
}

impl TabStore {
    fn lives_to_write(&self, key: &str) -> bool {
        let left = self.writes_left.get();
        self.writes_left.set(left.map(|left| left.saturating_sub(1)));
        self.changed.borrow_mut().push(key.into());
        left != Some(0)
    }
}

impl KeyValueStore for TabStore {
    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        if self.lives_to_write(key) { self.store.set(key, value) } else { Ok(()) }
    }

    fn remove(&self, key: &str) {
        if self.lives_to_write(key) {
            self.store.remove(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.store.keys(prefix)
    }
}

#[derive(Clone, Debug)]
enum Event {
    Start(usize),
    Continue(usize),
    Play { steps: usize, off: f64 },
    Pause,
    Leave,
    Quit,
    Reopen,
    HearOtherTab,
    LeaveFree(usize),
    Damage(usize),
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        3 => (0..OPTIONS.len()).prop_map(Event::Start),
        3 => (0..3_usize).prop_map(Event::Continue),
        8 => (1..900_usize, -130.0..130.0).prop_map(|(steps, off)| Event::Play { steps, off }),
        2 => Just(Event::Pause),
        1 => Just(Event::Leave),
        1 => Just(Event::Quit),
        1 => Just(Event::Reopen),
        2 => Just(Event::HearOtherTab),
        2 => prop_oneof![0..3000_usize, Just(1_000_000)].prop_map(Event::LeaveFree),
        2 => any::<usize>().prop_map(Event::Damage),
    ]
}

/// What a new visit would find.
struct Found {
    profile: Profile,
    rounds: Vec<Snapshot>,
}

fn visit(store: &LimitedStore) -> Found {
    let data = open(&MemoryStore::from(contents(store)));
    let rounds =
        data.index().unfinished.iter().filter_map(|round| data.read_unfinished(round).ok());
    Found { profile: data.profile().clone(), rounds: rounds.collect() }
}

struct Browser {
    store: LimitedStore,
    stores: [TabStore; 2],
    tabs: [Tab; 2],
    /// What each tab has told its player since it was opened.
    told: [Vec<StorageError>; 2],
    next_id: u32,
    /// Every best that has once been stored in full.
    bests: BTreeMap<String, PackedStanding>,
}

impl Browser {
    /// With nearly as many unfinished rounds as are kept.
    fn new() -> Self {
        let store = LimitedStore::default();
        let mut earlier: Tab = Tab::open(&store);
        for id in 1..MOST_UNFINISHED as u32 {
            earlier.start("", id);
            earlier.change(|play| play.ticks(300));
        }
        earlier.show(None);
        let stores = [0, 1].map(|_| TabStore { store: store.clone(), ..TabStore::default() });
        let tabs = stores.each_ref().map(Tab::open);
        Self { store, stores, tabs, told: [vec![], vec![]], next_id: 100, bests: BTreeMap::new() }
    }

    /// Returns the key that was damaged, if one was.
    fn apply(&mut self, side: usize, event: &Event) -> Option<String> {
        let tab = &mut self.tabs[side];
        match *event {
            Event::Start(options) => {
                self.next_id += 1;
                tab.start(OPTIONS[options], self.next_id);
            }
            Event::Continue(place) => tab.resume(&tab.data.index().unfinished.get(place)?.clone()),
            Event::Play { steps, off } => {
                tab.send(Action::Resume);
                tab.rally(steps, off);
            }
            Event::Pause => tab.send(Action::Pause),
            Event::Leave => tab.show(None),
            Event::Quit => tab.send(Action::Quit),
            Event::Reopen => self.reopen(side),
            Event::HearOtherTab => {
                for key in self.stores[1 - side].changed.take() {
                    tab.data.refresh(&key);
                }
            }
            Event::LeaveFree(characters) => self.store.leave_free(characters),
            Event::Damage(place) => {
                let keys = self.store.keys("");
                let key = &keys[place % keys.len()];
                // The copy is there for when one of the two is damaged, and not both.
                let is_last_profile = key.starts_with(PROFILE) && self.stored_profiles().is_none();
                if !is_last_profile {
                    cut_short(&self.store, key);
                    return Some(key.clone());
                }
            }
        }
        None
    }

    fn reopen(&mut self, side: usize) {
        self.tabs[side] = Tab::open(&self.stores[side]);
        self.told[side].clear();
    }

    fn stored_profiles(&self) -> Option<[Profile; 2]> {
        let read = |key| Profile::from_json(&self.store.get(key)?);
        Some([read(PROFILE)?, read(PROFILE_COPY)?])
    }

    fn step(&mut self, side: usize, event: &Event, killed_after: Option<usize>) {
        let before = visit(&self.store);
        let replays_before = self.store.keys("tricade.v2.replay.");
        let left = self.tabs[side].play.as_ref().map(|play| play.round.snapshot());
        self.stores[side].writes_left.set(killed_after);
        let damaged = self.apply(side, event);
        let notices = self.tabs[side].data.take_errors();
        self.told[side].extend(&notices);
        let after = visit(&self.store);

        if let Some([profile, copy]) = self.stored_profiles() {
            for key in profile.progress.records().keys() {
                let best = self.bests.entry(key.clone()).or_default();
                *best = profile
                    .progress
                    .packed_best(key)
                    .min(copy.progress.packed_best(key))
                    .max(*best);
            }
        }
        for (key, &best) in &self.bests {
            assert!(after.profile.progress.packed_best(key) >= best, "the best of {key} fell");
        }

        let round = self.tabs[side].play.as_ref().map(|play| &play.round);
        let ended = match (event, round) {
            (Event::Quit, _) => left,
            (_, Some(round)) if round.phase() == Phase::Over => Some(round.snapshot()),
            _ => None,
        };
        let is_kept = |saved: &Snapshot| after.rounds.iter().any(|kept| kept.continues(saved));
        let lost = before.rounds.iter().filter(|saved| {
            let is_finished = ended.as_ref().is_some_and(|ended| ended.continues(saved));
            let is_slight = saved.summary.result.score == 0 && saved.inputs.len() < 300;
            !is_kept(saved) && !is_finished && !is_slight
        });
        let evicted = notices.iter().filter(|&&notice| notice == StorageError::RoundEvicted);
        let damaged_rounds = damaged.iter().filter(|key| key.starts_with("tricade.v2.round"));
        assert!(lost.count() <= evicted.count() + damaged_rounds.count(), "a round was lost");

        if killed_after.is_some() {
            self.stores[side].writes_left.set(None);
            self.tabs[side].play = None;
            return self.step(side, &Event::Reopen, None);
        }
        if replays_before.iter().any(|key| self.store.get(key).is_none()) {
            let explains =
                |notice| matches!(notice, StorageError::ReplaysEvicted(_) | StorageError::Damaged);
            assert!(notices.into_iter().any(explains), "a replay went without a notice");
        }
        let Some(round) = round.filter(|round| !round.pilot().is_watched()) else { return };
        let summary = round.summary();
        if matches!(event, Event::Play { .. }) && !self.told[side].contains(&StorageError::NotKept)
        {
            assert!(
                after.profile.progress.packed_best(&RecordKey::of(&summary).to_string())
                    >= summary.result
            );
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn no_best_falls_and_no_round_goes_without_a_reason(
        events in prop::collection::vec(
            (0..2_usize, event(), prop::option::weighted(0.1, 0..8_usize)),
            60,
        ),
    ) {
        let mut browser = Browser::new();
        for (side, event, killed_after) in &events {
            browser.step(*side, event, *killed_after);
        }
    }
}
