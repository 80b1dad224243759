//! A game whose rules have changed, followed through replays, races, saved rounds and records.

use tricade::engine::{
    Bot, Controls, Event, Game, Gesture, Loss, Measure, ModeInfo, Options, Outcome, Playable, Seat,
    Seating, Seed, Standing,
};
use tricade::games::pong::{Move, Moves};
use tricade::round::{Action, Loading, Setup};
use tricade::route::{GameId, Query, Reader};
use tricade::storage::MemoryStore;

use crate::stores::Tab;
use crate::support::{TestRound, setup, start};

/// Scores the number of its rules on each step, and ends after four.
#[derive(Clone, PartialEq)]
struct Counter {
    rules: u32,
    steps: u32,
}

#[derive(Clone, Default, PartialEq)]
struct Nothing;

impl Options for Nothing {
    fn read(_: &mut Reader) -> Self {
        Self
    }

    fn query(&self) -> Query {
        Query::default()
    }

    fn for_newcomer() -> Self {
        Self
    }

    fn remembered(&self) -> Option<Self> {
        None
    }

    fn mode_info(&self) -> ModeInfo {
        ModeInfo { latest_rules: 2, ..ModeInfo::new("", Measure::Points) }
    }
}

impl Controls<Counter> for Nothing {
    fn handle(&mut self, _: &Counter, _: Seat, _: Gesture) {}
    fn next_move(&mut self, _: &Counter, _: Seat) -> Move {
        Move::default()
    }
}

impl Bot<Counter> for Nothing {
    fn next_move(&mut self, _: &Counter, _: Seat) -> Move {
        Move::default()
    }
}

impl Playable for Counter {
    type Controls = Nothing;
    type Bot = Nothing;

    fn seating(&self) -> Seating {
        Seating { players: 1, seats: 1 }
    }
}

impl Game for Counter {
    const ID: GameId = GameId::Pong;
    type Config = Nothing;
    type Input = Moves;

    fn new(_: &Nothing, rules: u32, _: Seed) -> Self {
        Self { rules, steps: 0 }
    }

    fn period(&self) -> u32 {
        10
    }

    fn step(&mut self, _: Moves, _: &mut Vec<Event>) {
        self.steps += 1;
    }

    fn score(&self) -> u32 {
        self.steps * self.rules
    }

    fn standing(&self) -> Standing {
        Standing { measure: Measure::Points, score: self.score(), tiebreak: None }
    }

    fn loss(&self) -> Option<Loss> {
        None
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.steps == 4).then_some(Outcome::Lost)
    }
}

fn two_steps_under_the_old_rules() -> TestRound<Counter> {
    let setup = Setup { rules: 1, ..setup("") };
    let mut play = TestRound::play(setup, start(1));
    play.ticks(2);
    play
}

#[test]
fn an_old_round_is_finished_under_its_own_rules_and_keeps_a_record_apart() {
    let store = MemoryStore::default();
    Tab::<Counter>::open(&store)
        .data
        .save_unfinished(&two_steps_under_the_old_rules().round.snapshot());
    let mut tab = Tab::<Counter>::open(&store);
    tab.resume_latest();
    tab.change(|play| play.ticks(100));
    assert_eq!(tab.round().replay().rules, 1);
    tab.send(Action::Restart(start(2)));
    tab.change(|play| play.ticks(100));
    assert_eq!(["pong?", "pong?@2"].map(|key| tab.data.progress().packed_best(key).score), [4, 8]);
}

#[test]
fn an_old_replay_is_watched_and_raced_under_its_own_rules() {
    let replay = two_steps_under_the_old_rules().round.replay();
    for loading in [Loading::watch(replay.clone()), Loading::race(replay, |_| {})] {
        let mut play = TestRound::<Counter>::load(loading.unwrap()).0;
        play.send(Action::Restart(start(2)));
        play.ticks(2);
        assert_eq!(play.game().score(), 2);
    }
}
