//! Merging a backup in, a slice at a time. It lowers no record.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::backup::Backup;
use super::worth::Worth;
use super::{KeyValueStore, MemoryStore, SaveData, SavedDraft, StoreFull, UnfinishedRound, keys};
use crate::cup::Table;
use crate::games::breakout::levels::LevelSet;
use crate::progress::Record;

/// Few enough that a slice takes some milliseconds in a store that is full.
const ITEMS_PER_SLICE: usize = 24;

/// What an import could not take in. All the rest was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// Items that are damaged, or that only a later release can read.
    pub unreadable: usize,
    /// Replays, unfinished rounds, level sets, drafts and cups that did not fit.
    pub not_kept: usize,
    /// The records count for this visit only.
    pub records_not_kept: bool,
}

enum Item {
    Profile,
    LevelSet(Rc<LevelSet>),
    Cup(Rc<Table>),
    Draft(u32, SavedDraft),
    Round(Rc<UnfinishedRound>),
    Replay(String, Record),
}

/// A backup on its way into the saved data.
pub struct Import {
    backup: SaveData,
    /// What is still to be merged. The next, which is worth the most, is last.
    items: Vec<Item>,
    /// Its rounds go behind those of this device, if that has any.
    has_own_rounds: bool,
    /// The ids here of the sets whose ids in the backup were taken.
    moved_sets: BTreeMap<u32, u32>,
    report: ImportReport,
}

impl Import {
    pub fn new(Backup(mut texts): Backup, into: &SaveData) -> Self {
        // These were set aside before the export, and the player was told then.
        texts.retain(|key, _| !key.starts_with(keys::DAMAGED));
        // Opening the backup as a store migrates it, and sets aside what is damaged.
        let store = MemoryStore::from(texts);
        let backup = SaveData::open(Some(Box::new(store.clone())), into.today);

        let index = &backup.index;
        let mut items: Vec<_> = (index.replays.iter())
            .map(|(key, replay)| (replay.worth, Item::Replay(key.clone(), replay.record)))
            .chain(index.unfinished.iter().map(|round| (round.worth(), Item::Round(round.clone()))))
            .chain(
                index
                    .drafts
                    .iter()
                    .map(|(&id, draft)| (Worth::Own, Item::Draft(id, draft.clone()))),
            )
            .chain(
                index.level_sets.iter().rev().map(|set| (Worth::Own, Item::LevelSet(set.clone()))),
            )
            .chain(index.cups.values().map(|table| (Worth::Own, Item::Cup(table.clone()))))
            .collect();
        items.sort_by_key(|&(worth, _)| worth);

        let is_an_item = |key: &&String| {
            ![keys::PROFILE, keys::PROFILE_1, keys::ROUND_PART]
                .iter()
                .any(|start| key.starts_with(start))
        };
        // Each item that could be read has one such key, so the other keys are those that could not.
        let unreadable =
            store.keys("").iter().filter(is_an_item).count().saturating_sub(items.len());
        Self {
            backup,
            items: items.into_iter().map(|(_, item)| item).chain([Item::Profile]).collect(),
            has_own_rounds: !into.index.unfinished.is_empty(),
            moved_sets: BTreeMap::new(),
            report: ImportReport { unreadable, ..ImportReport::default() },
        }
    }

    /// Returns the report once all has been merged.
    pub fn merge_more(&mut self, data: &mut SaveData) -> Option<ImportReport> {
        for _ in 0..ITEMS_PER_SLICE {
            let Some(item) = self.items.pop() else {
                let records_not_kept = data.has_unsaved_profile || data.is_blocked;
                return Some(ImportReport { records_not_kept, ..self.report });
            };
            let is_profile = matches!(item, Item::Profile);
            if self.merge(item, data).is_err() || (data.is_blocked && !is_profile) {
                self.report.not_kept += 1;
            }
        }
        None
    }

    fn merge(&mut self, item: Item, data: &mut SaveData) -> Result<(), StoreFull> {
        match item {
            Item::Profile => {
                data.update_profile(|profile| profile.adopt(self.backup.profile()));
                Ok(())
            }
            Item::LevelSet(set) => self.merge_level_set(set, data),
            Item::Cup(table) => data.try_update_cup(&table.cup, |own| own.merge(&table)),
            Item::Draft(id, draft) => data.import_draft(id, draft),
            Item::Round(round) => self.merge_round(&round, data),
            Item::Replay(key, record) => match self.backup.replay(&key) {
                Ok(code) => data.offer_replay(&key, record, &code),
                Err(_) => Ok(()),
            },
        }
    }

    fn merge_level_set(&mut self, set: Rc<LevelSet>, data: &mut SaveData) -> Result<(), StoreFull> {
        let is_taken = data.index.level_set(set.id).is_some_and(|own| own.levels != set.levels);
        if is_taken && let Some(file) = LevelSet::new(set.name.clone(), set.levels.clone()) {
            let moved = data.identify_level_set(file);
            self.moved_sets.insert(set.id, moved.id);
            return data.add_level_set(moved);
        }
        data.add_level_set(set)
    }

    fn merge_round(
        &mut self,
        listed: &UnfinishedRound,
        data: &mut SaveData,
    ) -> Result<(), StoreFull> {
        if data.profile().ended_rounds.contains(&listed.summary.id) {
            return Ok(());
        }
        let Some(mut round) = self.backup.open_unfinished(listed) else {
            self.report.unreadable += 1;
            return Ok(());
        };
        if let Some(reached) = &mut round.summary.level
            && let Some(&id) = self.moved_sets.get(&reached.set)
        {
            reached.set = id;
            round.summary.options = round.summary.options.replaced("set", &id.to_string());
        }
        const LAST_IN_THE_LIST: u32 = 0;
        data.store_round(&round, if self.has_own_rounds { LAST_IN_THE_LIST } else { listed.order })
    }
}
