//! The rounds that can be continued.
//!
//! Two tabs can continue one round and play it differently. Each course is then kept as a branch of
//! its own, named `<round id>-<number>`. A tab replaces or removes only a save that it has played
//! past.

use std::cmp::Reverse;
use std::rc::Rc;

use super::stored_round::{self, LastSaved, Update};
use super::worth::Worth;
use super::{SaveData, StorageError, StoreFull, UnfinishedRound};
use crate::codec::FormatError;
use crate::games::AnyConfig;
use crate::games::breakout::Campaign;
use crate::round::{Help, RoundSummary, Snapshot};

/// Besides the latest, which may still be in play.
pub const MOST_UNFINISHED: usize = 20;

/// One for each round that the list can hold, and a spare.
fn branch_names(round: &Snapshot) -> impl Iterator<Item = String> + use<> {
    let id = round.summary.id;
    (0..=MOST_UNFINISHED + 1).map(move |branch| format!("{id}-{branch}"))
}

fn worth_of(round: &Snapshot) -> Worth {
    Worth::Round { play_time: round.summary.play_time(round.inputs.len()) }
}

impl SaveData {
    /// The whole of a listed round.
    pub fn read_unfinished(&self, round: &UnfinishedRound) -> Result<Snapshot, FormatError> {
        stored_round::read(&*self.store, &round.name)
    }

    /// The whole of each round that can be continued and that `matches`, the latest first. That includes
    /// one for which the store had no room.
    pub fn read_matching(
        &self,
        matches: impl Fn(&RoundSummary) -> bool + Copy,
    ) -> impl Iterator<Item = Snapshot> {
        let unsaved = self.unsaved_round.clone().filter(|round| matches(&round.summary));
        let listed = self.index.continuable().filter(move |round| matches(&round.summary));
        unsaved.into_iter().chain(listed.filter_map(|round| self.read_unfinished(round).ok()))
    }

    /// As [`Self::read_unfinished`], but a damaged round is set aside.
    pub fn open_unfinished(&mut self, round: &UnfinishedRound) -> Option<Snapshot> {
        self.read_or_set_aside(&round.name)
    }

    /// Saves a round during play. It trusts what this tab saved last, so that it is quick.
    pub fn checkpoint(&mut self, round: &Snapshot) {
        let extends_last_save = self.last_saved.as_ref().filter(|last| {
            round.continues(&last.snapshot)
                && self.store.get(&stored_round::header_key(&last.name)).as_ref()
                    == Some(&last.header)
        });
        let Some(last) = extends_last_save else { return self.save_latest(round) };
        let (name, stored_steps) = (last.name.clone(), last.snapshot.inputs.len());
        if self.write_round(&name, round, Some(stored_steps), self.next_order()).is_err() {
            self.report_once(StorageError::RoundNotKept);
        }
    }

    /// Saves a round in place of its `earlier` state, some of whose moves it has taken back.
    pub fn replace_unfinished(&mut self, earlier: &Snapshot, round: &Snapshot) {
        let own_save = branch_names(round).find(|name| {
            self.read_or_set_aside(name).is_some_and(|stored| earlier.continues(&stored))
        });
        let Some(name) = own_save else { return self.save_latest(round) };
        if self.write_round(&name, round, None, self.next_order()).is_err() {
            self.report_once(StorageError::RoundNotKept);
        }
    }

    /// Saves a round that is not being played, and mends any damage to its earlier saves.
    pub fn save_unfinished(&mut self, round: &Snapshot) {
        self.last_rested = Some(round.summary.id);
        self.save_latest(round);
    }

    fn save_latest(&mut self, round: &Snapshot) {
        let id = round.summary.id;
        let is_first_save = self.index.unfinished.iter().all(|listed| listed.summary.id != id);
        if is_first_save {
            let before = self.update_profile(|profile| profile.newest_round.replace(id));
            if let Some(before) = before {
                self.drop_if_slight(before);
            }
        }
        self.unsaved_round = None;
        if self.store_round(round, self.next_order()).is_err() {
            self.unsaved_round = Some(round.clone());
            self.report_once(StorageError::RoundNotKept);
        }
    }

    /// A round that was only looked at is kept for a reload, and no longer than until the next.
    fn drop_if_slight(&mut self, id: u32) {
        let name = format!("{id}-0");
        // Another tab may have played on.
        self.index_round(&name);
        let listed = self.index.unfinished.iter().find(|round| round.name == name);
        if let Some(round) = listed.filter(|round| round.is_slight()).cloned() {
            self.retire_round(&round);
        }
    }

    /// A round has ended in this tab, or has been given up.
    pub fn discard_unfinished(&mut self, round: &Snapshot) {
        for name in branch_names(round) {
            if self.read_or_set_aside(&name).is_some_and(|stored| round.continues(&stored)) {
                self.remove_round(&name);
            }
        }
        self.unsaved_round = None;
        // A backup is unlikely to hold a round that was never paused, and the list of ids stays short.
        if self.last_rested == Some(round.summary.id) {
            self.update_profile(|profile| profile.ended_rounds.insert(round.summary.id));
        }
    }

    /// Ends a listed round, at the player's wish.
    pub fn give_up(&mut self, round: &UnfinishedRound) {
        self.retire_round(round);
        self.update_profile(|profile| profile.ended_rounds.insert(round.summary.id));
    }

    /// Removes a listed round, and counts it in the totals. If it holds a record, its replay stays.
    pub(super) fn retire_round(&mut self, round: &UnfinishedRound) {
        self.keep_best_of(round);
        self.remove_round(&round.name);
        if round.play_time > 0 && !round.help.is_some_and(Help::follows_a_loss) {
            let RoundSummary { game, id, .. } = round.summary;
            self.update_progress(|progress| {
                progress.count_round(game, id, round.play_time);
                progress.count_try(&round.summary);
            });
        }
    }

    /// The place in the list of a round that is saved now.
    pub(super) fn next_order(&self) -> u32 {
        self.index.unfinished.first().map_or(0, |last| last.order).saturating_add(1)
    }

    /// Also fails if the list is full of rounds with more play.
    pub(super) fn store_round(&mut self, round: &Snapshot, order: u32) -> Result<(), StoreFull> {
        for name in branch_names(round) {
            match self.read_or_set_aside(&name) {
                Some(stored) if round.continues(&stored) => {
                    return self.write_round(&name, round, Some(stored.inputs.len()), order);
                }
                Some(stored) if stored.continues(round) => return Ok(()),
                _ => {}
            }
        }
        let is_latest = order >= self.next_order();
        if !is_latest
            && self.least_of_a_full_list().is_some_and(|least| least.worth() >= worth_of(round))
        {
            return Err(StoreFull);
        }

        let is_free = |name: &String| self.store.get(&stored_round::header_key(name)).is_none();
        let name = branch_names(round).find(is_free).ok_or(StoreFull)?;
        self.write_round(&name, round, None, order)?;
        while self.index.unfinished.len() > MOST_UNFINISHED + 1
            && let Some(least) = self.least_of_a_full_list()
        {
            self.retire_round(&least);
            if !least.is_slight() {
                self.report(StorageError::RoundEvicted);
            }
        }
        Ok(())
    }

    /// The round that would make way for one more. Of equals, it is the oldest.
    fn least_of_a_full_list(&self) -> Option<Rc<UnfinishedRound>> {
        let (_latest, others) = self.index.unfinished.split_first()?;
        if others.len() < MOST_UNFINISHED {
            return None;
        }
        others.iter().min_by_key(|round| (round.worth(), round.order)).cloned()
    }

    fn write_round(
        &mut self,
        name: &str,
        round: &Snapshot,
        stored_steps: Option<usize>,
        order: u32,
    ) -> Result<(), StoreFull> {
        let update = Update::new(name, round, order, stored_steps);
        self.write(&stored_round::header_key(name), worth_of(round), |store| update.write(store))?;
        self.list_round(name, round.summary.clone(), round.inputs.len(), round.help, order);
        self.last_saved =
            Some(LastSaved { name: name.into(), header: update.header, snapshot: round.clone() });
        Ok(())
    }

    pub(super) fn read_or_set_aside(&mut self, name: &str) -> Option<Snapshot> {
        if self.store.get(&stored_round::header_key(name)).is_none() {
            self.unlist_round(name);
            return None;
        }
        let round = stored_round::read(&*self.store, name);
        round.inspect_err(|&error| self.set_round_aside(name, error)).ok()
    }

    pub(super) fn index_round(&mut self, name: &str) {
        self.unlist_round(name);
        let Some(text) = self.store.get(&stored_round::header_key(name)) else { return };
        match stored_round::decode_header(&text) {
            Ok(header) => self.list_round(
                name,
                header.summary.clone(),
                header.steps(),
                header.help,
                header.order,
            ),
            Err(error) => self.set_round_aside(name, error),
        }
    }

    /// A round from a later release is left alone.
    fn set_round_aside(&mut self, name: &str, error: FormatError) {
        self.unlist_round(name);
        if error != FormatError::Newer {
            self.set_aside(&stored_round::all_keys(&*self.store, name));
        }
    }

    fn remove_round(&mut self, name: &str) {
        self.unlist_round(name);
        for key in stored_round::all_keys(&*self.store, name) {
            self.store.remove(&key);
        }
    }

    fn list_round(
        &mut self,
        name: &str,
        summary: RoundSummary,
        steps: usize,
        help: Option<Help>,
        order: u32,
    ) {
        let mut needs_set = match summary.config() {
            Some(AnyConfig::Breakout(config)) => config.campaign().and_then(Campaign::missing_set),
            _ => None,
        };
        if needs_set.is_some() && stored_round::carries_levels(&*self.store, name) {
            needs_set = None;
        }
        let round = UnfinishedRound {
            name: name.into(),
            steps,
            order,
            play_time: summary.play_time(steps),
            help,
            needs_set,
            summary,
        };
        self.unlist_round(name);
        self.index.unfinished.insert(0, Rc::new(round));
        self.index.unfinished.sort_by_key(|round| Reverse(round.order));
    }

    pub(super) fn unlist_round(&mut self, name: &str) {
        self.index.unfinished.retain(|round| round.name != name);
    }
}
