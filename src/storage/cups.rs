//! Cups, each with its table under a key of its own.

use std::rc::Rc;

use super::worth::Worth;
use super::{SaveData, SaveIndex, StorageError, StoreFull, keys};
use crate::cup::{BoardRound, Cup, Table};
use crate::engine::Options;
use crate::replay::Replay;
use crate::round::RoundSummary;
use crate::route::Query;

pub(super) fn key(id: u32) -> String {
    format!("{}{id}", keys::CUP)
}

impl SaveIndex {
    /// An empty one, for a cup that is not saved.
    pub fn table_of(&self, cup: &Rc<Cup>) -> Rc<Table> {
        self.cups.get(&cup.id).cloned().unwrap_or_else(|| Rc::new(Table::new(cup.clone())))
    }

    /// The cup that has a board with this link.
    pub fn cup_with_link(&self, link: &Query) -> Option<&Rc<Table>> {
        self.cups.values().find(|table| table.cup.boards.iter().any(|board| board.has_link(link)))
    }

    /// The cup that a round is played in, and which of its boards it is.
    pub fn cup_of(&self, round: &RoundSummary) -> Option<(&Rc<Table>, usize)> {
        self.cups.values().find_map(|table| {
            Some((table, table.cup.boards.iter().position(|board| board.is_played_by(round))?))
        })
    }
}

impl SaveData {
    /// Saves the cup if it is new. A table that does not fit lasts for this visit, with a notice.
    pub fn update_cup(&mut self, cup: &Rc<Cup>, change: impl FnOnce(&mut Table)) {
        if self.try_update_cup(cup, change).is_err() {
            self.report(StorageError::CupNotKept);
        }
    }

    /// Takes in the results of a copy of a cup's table.
    pub fn merge_table(&mut self, copy: &Table) {
        self.update_cup(&copy.cup, |table| table.merge(copy));
    }

    pub(super) fn try_update_cup(
        &mut self,
        cup: &Rc<Cup>,
        change: impl FnOnce(&mut Table),
    ) -> Result<(), StoreFull> {
        let key = key(cup.id);
        // Another tab may have added results that this one has not heard of yet.
        let stored = self.read(&key, Table::decode);
        let mut table = Table::clone(&self.index.table_of(cup));
        if let Some(stored) = &stored {
            table.merge(stored);
        }
        change(&mut table);
        let table = Rc::new(table);
        self.index.cups.insert(cup.id, table.clone());
        match stored {
            Some(stored) if stored == *table => Ok(()),
            // Only a later release's table is neither read nor set aside.
            None if self.store.get(&key).is_some() => Err(StoreFull),
            _ => self.write_value(&key, &table.encode(), Worth::Own),
        }
    }

    pub fn remove_cup(&mut self, id: u32) {
        self.store.remove(&key(id));
        self.index_cup(id);
    }

    /// Enters a round in its cup, if it has one, as far as it has been played.
    pub(super) fn enter_in_cup(&mut self, round: &RoundSummary, replay: &Replay) {
        if round.sets_records
            && let Some((table, board)) = self.index.cup_of(round)
            && let Some(mut run) = BoardRound::new(round.result, &replay.inputs)
        {
            run.is_stepped = round.options != table.cup.boards[board].config.query();
            let (cup, name) = (table.cup.clone(), self.profile().settings.name());
            self.update_cup(&cup, |table| table.offer_own(board, run, name, round.id));
        }
    }

    pub(super) fn index_cup(&mut self, id: u32) {
        let Some(stored) = self.read(&key(id), Table::decode).filter(|table| table.cup.id == id)
        else {
            self.index.cups.remove(&id);
            return;
        };
        let mut table = Table::clone(&self.index.table_of(&stored.cup));
        table.merge(&stored);
        // Two tabs have written at once, and the other's table lacks some of this one's results.
        if table.has_more_than(&stored) {
            self.write_value(&key(id), &table.encode(), Worth::Own).ok();
        }
        self.index.cups.insert(id, Rc::new(table));
    }
}
