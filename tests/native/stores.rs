//! Stores and rounds for the tests of saved data.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::iter;
use std::rc::Rc;

use tricade::codec::FormatError;
use tricade::editor::AnyDraft;
use tricade::engine::{Gesture, PackedStanding, Playable};
use tricade::games::breakout::Breakout;
use tricade::progress::Record;
use tricade::round::{Action, Loading, Round, RoundStart, Session};
use tricade::storage::{
    Autosave, Backup, Import, ImportReport, KeyValueStore, MemoryStore, SaveData, SavedDraft,
    StoreFull, UnfinishedRound,
};

use crate::support::{TestRound, setup};

pub const TODAY: u32 = 20_000;
pub const PROFILE: &str = "tricade.v2.profile";
pub const PROFILE_COPY: &str = "tricade.v2.profile-copy";

pub fn open(store: &(impl KeyValueStore + Clone + 'static)) -> SaveData {
    SaveData::open(Some(Box::new(store.clone())), TODAY)
}

/// Merges a backup in, all at once.
pub fn import(data: &mut SaveData, text: &str) -> Result<ImportReport, FormatError> {
    let mut import = Import::new(Backup::decode(text)?, data);
    Ok(iter::repeat_with(|| import.merge_more(data)).flatten().next().unwrap())
}

pub fn undated(draft: AnyDraft) -> SavedDraft {
    SavedDraft { draft, changed: None }
}

pub fn record(score: u32) -> Record {
    Record { result: PackedStanding { score, tiebreak: None }, day: TODAY, round: None }
}

pub fn contents(store: &impl KeyValueStore) -> BTreeMap<String, String> {
    store.keys("").into_iter().map(|key| (key.clone(), store.get(&key).unwrap())).collect()
}

pub fn cut_short(store: &impl KeyValueStore, key: &str) {
    let text = store.get(key).unwrap();
    store.set(key, &text[..text.len().saturating_sub(3)]).unwrap();
}

/// A store that can fill up. Clones share their contents and their capacity.
#[derive(Clone, Default)]
pub struct LimitedStore {
    values: MemoryStore,
    used: Rc<Cell<usize>>,
    capacity: Rc<Cell<Option<usize>>>,
}

impl LimitedStore {
    pub fn leave_free(&self, characters: usize) {
        self.capacity.set(Some(self.used.get() + characters));
    }

    fn used_without(&self, key: &str) -> usize {
        self.used.get() - self.get(key).map_or(0, |old| old.len())
    }
}

impl KeyValueStore for LimitedStore {
    fn get(&self, key: &str) -> Option<String> {
        self.values.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        let used = self.used_without(key) + value.len();
        if self.capacity.get().is_some_and(|capacity| used > capacity) {
            return Err(StoreFull);
        }
        self.used.set(used);
        self.values.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.used.set(self.used_without(key));
        self.values.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.values.keys(prefix)
    }
}

/// A page that saves its round as the app does.
pub struct Tab<G: Playable = Breakout> {
    pub data: SaveData,
    pub play: Option<TestRound<G>>,
}

impl<G: Playable> Tab<G> {
    pub fn open(store: &(impl KeyValueStore + Clone + 'static)) -> Self {
        Self { data: open(store), play: None }
    }

    pub fn round(&self) -> &Round<G> {
        &self.play.as_ref().unwrap().round
    }

    pub fn start(&mut self, query: &str, id: u32) {
        self.show(Some(TestRound::play(
            setup(query),
            RoundStart { id, fresh_seed: id.into(), today: TODAY },
        )));
    }

    pub fn resume(&mut self, round: &UnfinishedRound) {
        if let Some(snapshot) = self.data.open_unfinished(round) {
            self.show(Some(TestRound::load(Loading::resume(snapshot, |_| {}).unwrap()).0));
        }
    }

    pub fn resume_latest(&mut self) {
        self.resume(&self.data.index().unfinished[0].clone());
        self.send(Action::Resume);
    }

    /// Leaves the screen for another, or for one with no round.
    pub fn show(&mut self, next: Option<TestRound<G>>) {
        if let Some(left) = self.play.take() {
            save(&mut self.data, Some(&left.session), None);
        }
        save(&mut self.data, None, next.as_ref().map(|play| &play.session));
        self.play = next;
    }

    pub fn send(&mut self, action: Action) {
        self.change(|play| play.send(action));
    }

    pub fn change(&mut self, change: impl FnOnce(&mut TestRound<G>)) {
        let Some(play) = &mut self.play else { return };
        let before = play.session.clone();
        change(play);
        save(&mut self.data, Some(&before), Some(&play.session));
    }
}

impl Tab {
    /// Follows the ball, `off` court units to its right.
    pub fn rally(&mut self, steps: usize, off: f64) {
        self.send(Action::Gesture(Gesture::Act));
        for _ in 0..steps {
            self.change(|play| {
                let game = play.game();
                let aim =
                    (game.level_play().unwrap().balls[0].ball.centre.x + off) / game.court().x;
                play.send(Action::Gesture(Gesture::PointAt(aim)));
                play.ticks(1);
            });
        }
    }
}

fn save<G: Playable>(data: &mut SaveData, before: Option<&Session<G>>, after: Option<&Session<G>>) {
    if let Some(autosave) = Autosave::between(before, after) {
        autosave.apply(data);
    }
}
