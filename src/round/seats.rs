//! Where each seat's moves come from.

use std::rc::Rc;

use strum::VariantArray;

use super::Pilot;
use crate::engine::{
    Bot, Controller, Controls, Direction, Gesture, Input, Playable, Seat, Seating,
};
use crate::replay::{ReplayIndex, Simulation};

#[derive(Clone)]
enum Source<G: Playable> {
    /// A player at this device.
    Local(G::Controls),
    Bot(G::Bot),
    Replay(Rc<ReplayIndex<G>>),
}

/// A source for each seat. Their moves together are the one input that a step consumes.
#[derive(Clone)]
pub struct Seats<G: Playable> {
    sources: Vec<Source<G>>,
    /// The computer played the players' seats earlier in the round.
    was_taken_over: bool,
}

impl<G: Playable> Seats<G> {
    /// The players' seats go to `pilot`, as far as one device has controllers for them, and the others to
    /// the computer.
    pub fn new(game: &G, pilot: Pilot) -> Self {
        let Seating { players, seats } = game.seating();
        let source = |seat| {
            if seat < players.min(Controller::VARIANTS.len()) && !pilot.is_watched() {
                Source::Local(G::Controls::default())
            } else {
                Source::Bot(G::Bot::default())
            }
        };
        Self {
            sources: (0..seats).map(source).collect(),
            was_taken_over: pilot == Pilot::TakenOver,
        }
    }

    pub fn replaying(game: &G, recording: Rc<ReplayIndex<G>>) -> Self {
        Self {
            sources: vec![Source::Replay(recording); game.seating().seats],
            was_taken_over: false,
        }
    }

    pub fn pilot(&self) -> Pilot {
        if self.recording().is_some() {
            Pilot::Replay
        } else if self.local_seats().is_empty() {
            Pilot::Bot
        } else if self.was_taken_over {
            Pilot::TakenOver
        } else {
            Pilot::Player
        }
    }

    /// The replay that is being watched.
    pub fn recording(&self) -> Option<&Rc<ReplayIndex<G>>> {
        self.sources.iter().find_map(|source| match source {
            Source::Replay(recording) => Some(recording),
            Source::Local(_) | Source::Bot(_) => None,
        })
    }

    /// The seats of the players at this device, in the order of their controllers.
    pub fn local_seats(&self) -> Vec<Seat> {
        self.players().map(|(seat, _)| seat).collect()
    }

    /// The seat from whose side the round is shown.
    pub fn viewer(&self) -> Seat {
        self.players().next().map_or(0, |(seat, _)| seat)
    }

    /// A lone player may use any controls. Each of two has a controller, and neither has the mouse.
    pub fn handle(&mut self, game: &G, gesture: Gesture) {
        let is_alone = self.players().count() == 1;
        for (place, (seat, controls)) in self.players_mut().enumerate() {
            let is_theirs = match gesture.controller() {
                Some(controller) => controller as usize == place,
                None => !matches!(gesture, Gesture::PointAt(_)),
            };
            if is_alone || is_theirs {
                controls.handle(game, seat, gesture);
            }
        }
    }

    pub fn next_input(&mut self, simulation: &Simulation<G>) -> G::Input {
        let mut input = G::Input::default();
        for (seat, source) in self.sources.iter_mut().enumerate() {
            let chosen = match source {
                Source::Local(controls) => controls.next_move(&simulation.game, seat),
                Source::Bot(bot) => bot.next_move(&simulation.game, seat),
                Source::Replay(recording) => {
                    recording.input(simulation).unwrap_or_default().get(seat)
                }
            };
            input.set(seat, chosen);
        }
        input
    }

    pub fn after_step(&mut self, game: &G) {
        for (seat, controls) in self.players_mut() {
            controls.after_step(game, seat);
        }
    }

    /// The turn that a player has made and that is waiting for its step.
    pub fn next_turn(&self, seat: Seat) -> Option<Direction> {
        self.players().find(|&(taken, _)| taken == seat)?.1.next_turn()
    }

    pub fn has_move(&self) -> bool {
        self.players().any(|(_, controls)| controls.has_move())
    }

    /// Whether the next step is fatal to a player who could still turn.
    pub fn needs_turn(&self, game: &G) -> bool {
        self.players().any(|(seat, controls)| controls.needs_turn(game, seat))
    }

    fn players(&self) -> impl Iterator<Item = (Seat, &G::Controls)> {
        self.sources.iter().enumerate().filter_map(|(seat, source)| match source {
            Source::Local(controls) => Some((seat, controls)),
            Source::Bot(_) | Source::Replay(_) => None,
        })
    }

    fn players_mut(&mut self) -> impl Iterator<Item = (Seat, &mut G::Controls)> {
        self.sources.iter_mut().enumerate().filter_map(|(seat, source)| match source {
            Source::Local(controls) => Some((seat, controls)),
            Source::Bot(_) | Source::Replay(_) => None,
        })
    }
}
