//! Checking the results in a text against their replays, a slice at a time.

use std::ops::ControlFlow;
use std::vec;

use super::chat::Chat;
use super::{Entry, Offer, ResultLink, Table};
use crate::codec::FormatError;
use crate::engine::{Game, PackedStanding, PlayerName};
use crate::games::snake::{SnakeGame, Turns};
use crate::replay::WORK_PER_SLICE;

/// What it costs, in the units of [`Game::step_cost`], to find a link and unpack it.
const WORK_PER_LINK: usize = 200;

/// Why a link has added nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Unreadable(FormatError),
    OtherCup,
    /// A round of it, played again, does not give the result that it claims.
    NotBorneOut,
    TableFull,
}

/// What has become of each link that was found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub added: usize,
    pub improved: usize,
    pub repeats: usize,
    /// Each with the name in it, if that could be read.
    pub skipped: Vec<(Skip, PlayerName)>,
}

impl Report {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A round that is being played again.
struct Trial {
    game: SnakeGame,
    turns: vec::IntoIter<Turns>,
    claim: PackedStanding,
}

/// A text on its way into a copy of a table.
pub struct Intake {
    pub table: Table,
    pub report: Report,
    chat: Chat,
    starts: Vec<SnakeGame>,
    /// The entry that is being checked, with those of its rounds that are still to be played.
    checking: Option<(Entry, Vec<Trial>)>,
}

impl Intake {
    pub fn new(table: Table) -> Self {
        let starts = table.cup.boards.iter().map(|board| board.start()).collect();
        Self { table, report: Report::default(), chat: Chat::default(), starts, checking: None }
    }

    pub fn of_link(table: Table, link: ResultLink) -> Self {
        let mut intake = Self::new(table);
        intake.begin(link);
        intake
    }

    /// Adds to what is still to be read.
    pub fn push(&mut self, text: &str) {
        self.chat.push(text);
    }

    pub fn thousandths(&self) -> u32 {
        let (read, all) = self.chat.progress();
        (read as u64 * 1000 / all.max(1) as u64) as u32
    }

    /// Breaks once all has been checked.
    pub fn check_more(&mut self) -> ControlFlow<()> {
        let mut work = 0;
        while work < WORK_PER_SLICE {
            work += match self.checking.take() {
                Some((entry, trials)) => self.play(entry, trials, WORK_PER_SLICE - work),
                None => {
                    self.read_link()?;
                    WORK_PER_LINK
                }
            };
        }
        ControlFlow::Continue(())
    }

    fn read_link(&mut self) -> ControlFlow<()> {
        match self.chat.next() {
            None => return ControlFlow::Break(()),
            Some(Err(error)) => self.skip(Skip::Unreadable(error), PlayerName::default()),
            Some(Ok(link)) => self.begin(link),
        }
        ControlFlow::Continue(())
    }

    /// Makes `link` the one that is being checked.
    fn begin(&mut self, ResultLink { cup_id, entry, .. }: ResultLink) {
        if cup_id != self.table.cup.id {
            return self.skip(Skip::OtherCup, entry.name);
        }
        match self.trials_of(&entry) {
            Ok(trials) => self.checking = Some((entry, trials)),
            Err(error) => self.skip(Skip::Unreadable(error), entry.name),
        }
    }

    /// A round that is in the table already needs no trial. A quoted chat has many of those.
    fn trials_of(&self, entry: &Entry) -> Result<Vec<Trial>, FormatError> {
        if entry.runs.len() != self.starts.len() || entry.runs.iter().all(Option::is_none) {
            return Err(FormatError::Altered);
        }
        let held = self.table.entry(entry.id);
        let mut trials = Vec::new();
        for (board, run) in entry.runs.iter().enumerate() {
            if let Some(new) = run
                && held.is_none_or(|held| held.runs[board] != *run)
            {
                let (game, turns) = (self.starts[board].clone(), new.turns()?.into_iter());
                trials.push(Trial { game, turns, claim: new.result });
            }
        }
        Ok(trials)
    }

    /// Returns the work that it has done, which is about `most_work` at most.
    fn play(&mut self, entry: Entry, mut trials: Vec<Trial>, most_work: usize) -> usize {
        let mut work = 0;
        while let Some(Trial { game, turns, claim }) = trials.last_mut() {
            if work >= most_work {
                self.checking = Some((entry, trials));
                return work;
            }
            work += game.step_cost();
            match turns.next() {
                Some(turn) if game.outcome().is_none() => game.step(turn, &mut Vec::new()),
                _ if game.standing().pack() == *claim => drop(trials.pop()),
                _ => {
                    self.skip(Skip::NotBorneOut, entry.name);
                    return work;
                }
            }
        }
        let name = entry.name.clone();
        match self.table.offer(entry) {
            Offer::Added => self.report.added += 1,
            Offer::Improved => self.report.improved += 1,
            Offer::Repeat => self.report.repeats += 1,
            Offer::TableFull => self.skip(Skip::TableFull, name),
        }
        work
    }

    fn skip(&mut self, reason: Skip, name: PlayerName) {
        self.report.skipped.push((reason, name));
    }
}
