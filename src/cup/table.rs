//! The results of a cup, and the points that they give.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{BoardRound, Cup, Entry};
use crate::codec::{Envelope, FormatError};
use crate::engine::PlayerName;

/// In a table. The player of this device gets into a full one too.
pub const MOST_PLAYERS: usize = 200;
/// It holds the cup's bytes, the id of the own entry, and the entries.
const ENVELOPE: Envelope = Envelope { tag: "table", version: 1, limit: 8_000_000 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub cup: Rc<Cup>,
    /// The id of the entry of this device's player.
    own_id: Option<u32>,
    /// In the order in which they came.
    entries: Vec<Entry>,
}

/// What an entry does to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Added,
    Improved,
    /// The table has results of that player that are as good.
    Repeat,
    TableFull,
}

/// One row of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Into [`Table::entries`].
    pub index: usize,
    /// Counted from 1. Equal points share a place.
    pub place: usize,
    /// On each board.
    pub points: Vec<usize>,
}

impl Placing {
    pub fn total(&self) -> usize {
        self.points.iter().sum()
    }
}

impl Table {
    pub fn new(cup: Rc<Cup>) -> Self {
        Self { cup, own_id: None, entries: Vec::new() }
    }

    pub fn encode(&self) -> String {
        ENVELOPE.encode(&(&self.cup.bytes, self.own_id, &self.entries))
    }

    pub fn decode(text: &str) -> Result<Self, FormatError> {
        let (bytes, own_id, entries): (_, _, Vec<Entry>) = ENVELOPE.decode(text)?;
        let cup = Rc::new(Cup::from_bytes(bytes)?);
        if entries.len() > MOST_PLAYERS + 1 {
            return Err(FormatError::TooLarge);
        }
        if entries.iter().any(|entry| entry.runs.len() != cup.boards.len()) {
            return Err(FormatError::Altered);
        }
        Ok(Self { cup, own_id, entries })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn own(&self) -> Option<&Entry> {
        self.entry(self.own_id?)
    }

    pub(super) fn entry(&self, id: u32) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The first board on which this device's player has no result.
    pub fn next_board(&self) -> Option<usize> {
        (0..self.cup.boards.len())
            .find(|&board| self.own().and_then(|own| own.result(board)).is_none())
    }

    fn weigh(&self, entry: &Entry) -> Offer {
        match self.entry(entry.id) {
            Some(held) if beats_on_a_board(entry, held) => Offer::Improved,
            Some(_) => Offer::Repeat,
            None if self.entries.len() >= MOST_PLAYERS && Some(entry.id) != self.own_id => {
                Offer::TableFull
            }
            None => Offer::Added,
        }
    }

    /// Keeps the better result of a player on each board. The entry must have been checked.
    pub fn offer(&mut self, entry: Entry) -> Offer {
        let offer = self.weigh(&entry);
        if let Some(held) = self.entries.iter_mut().find(|held| held.id == entry.id) {
            // An entry with a worse result is an earlier one, and so is its name.
            if !beats_on_a_board(held, &entry) && !entry.name.is_empty() {
                held.name = entry.name;
            }
            let result = |run: &Option<BoardRound>| run.as_ref().map(|run| run.result);
            for (held, run) in held.runs.iter_mut().zip(entry.runs) {
                if result(&run) > result(held) {
                    *held = run;
                }
            }
        } else if offer == Offer::Added {
            self.entries.push(entry);
        }
        offer
    }

    /// Takes in a round of this device's player, whose entry gets `fresh_id` if it is the first.
    pub fn offer_own(&mut self, board: usize, run: BoardRound, name: PlayerName, fresh_id: u32) {
        let mut runs = vec![None; self.cup.boards.len()];
        runs[board] = Some(run);
        let id = *self.own_id.get_or_insert(fresh_id);
        self.offer(Entry { id, name: name.clone(), runs });
        self.rename_own(name);
    }

    pub fn rename_own(&mut self, name: PlayerName) {
        if let Some(own) = self.entries.iter_mut().find(|entry| Some(entry.id) == self.own_id) {
            own.name = name;
        }
    }

    /// Takes in another copy of this cup's table, and lowers no result.
    pub fn merge(&mut self, other: &Self) {
        self.own_id = self.own_id.or(other.own_id);
        for entry in &other.entries {
            self.offer(entry.clone());
        }
    }

    /// Whether `other` would gain a result by merging this one.
    pub fn has_more_than(&self, other: &Self) -> bool {
        self.entries
            .iter()
            .any(|entry| matches!(other.weigh(entry), Offer::Added | Offer::Improved))
    }

    /// Counted from 1. `None` if the entry has no result there.
    pub fn place_on(&self, board: usize, entry: &Entry) -> Option<usize> {
        let result = Some(entry.result(board)?);
        Some(1 + self.entries.iter().filter(|other| other.result(board) > result).count())
    }

    /// The best first. A board gives one point for playing it, and one for each player who is beaten on it.
    pub fn placings(&self) -> Vec<Placing> {
        let points_on = |entry: &Entry, board| match entry.result(board) {
            None => 0,
            result => 1 + self.entries.iter().filter(|other| other.result(board) < result).count(),
        };
        let placing = |(index, entry)| {
            let points = (0..self.cup.boards.len()).map(|board| points_on(entry, board));
            Placing { index, place: 0, points: points.collect() }
        };
        let mut placings: Vec<_> = self.entries.iter().enumerate().map(placing).collect();
        placings.sort_by_key(|placing| Reverse(placing.total()));
        let mut place = 1;
        for equals in placings.chunk_by_mut(|one, other| one.total() == other.total()) {
            equals.iter_mut().for_each(|placing| placing.place = place);
            place += equals.len();
        }
        placings
    }
}

fn beats_on_a_board(entry: &Entry, other: &Entry) -> bool {
    (0..entry.runs.len()).any(|board| entry.result(board) > other.result(board))
}
