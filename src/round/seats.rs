//! Where each seat's moves come from.

use std::rc::Rc;

use strum::VariantArray;

use super::Pilot;
use crate::engine::{
    Bot, Controller, Controls, Direction, Gesture, Input, Move, Playable, PlayerName, Seat, Seating,
};
use crate::replay::{ReplayIndex, Simulation};

#[derive(Clone)]
enum Source<G: Playable> {
    /// A player at this device.
    Local(G::Controls),
    /// A player at another device, whose gestures arrive over the network.
    Remote(G::Controls),
    Bot {
        bot: G::Bot,
        /// Its move for the next step, if it has chosen that already.
        planned: Option<Move<G>>,
    },
    Replay(Rc<ReplayIndex<G>>),
}

impl<G: Playable> Source<G> {
    fn bot() -> Self {
        Self::Bot { bot: G::Bot::default(), planned: None }
    }
}

/// A source for each seat. Their moves together are the one input that a step consumes.
#[derive(Clone)]
pub struct Seats<G: Playable> {
    sources: Vec<Source<G>>,
    /// The computer played the players' seats earlier in the round.
    was_taken_over: bool,
    /// Those of the players, if each has a device of their own. Otherwise there are none.
    names: Rc<[PlayerName]>,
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
                Source::bot()
            }
        };
        Self {
            sources: (0..seats).map(source).collect(),
            was_taken_over: pilot == Pilot::TakenOver,
            names: Rc::default(),
        }
    }

    /// For a live match, with one name for each player.
    pub fn between_devices(game: &G, own_seat: Seat, names: Rc<[PlayerName]>) -> Self {
        let source = |seat| {
            if seat == own_seat {
                Source::Local(G::Controls::default())
            } else if seat < names.len() {
                Source::Remote(G::Controls::default())
            } else {
                Source::bot()
            }
        };
        let sources = (0..game.seating().seats).map(source).collect();
        Self { sources, was_taken_over: false, names }
    }

    pub fn replaying(game: &G, recording: Rc<ReplayIndex<G>>) -> Self {
        Self {
            sources: vec![Source::Replay(recording); game.seating().seats],
            was_taken_over: false,
            names: Rc::default(),
        }
    }

    /// The computer plays on for a remote player who has gone.
    pub fn give_to_bot(&mut self, seat: Seat) {
        if let Source::Remote(_) = self.sources[seat] {
            self.sources[seat] = Source::bot();
        }
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        matches!(self.sources[seat], Source::Bot { .. })
    }

    /// The names of a live match's players, by seat.
    pub fn names(&self) -> &[PlayerName] {
        &self.names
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
            Source::Local(_) | Source::Remote(_) | Source::Bot { .. } => None,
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

    /// Takes a gesture of the player in this seat, on whichever device it was made.
    pub fn handle_at(&mut self, game: &G, seat: Seat, gesture: Gesture) {
        if let Source::Local(controls) | Source::Remote(controls) = &mut self.sources[seat] {
            controls.handle(game, seat, gesture);
        }
    }

    /// Has the first bot that has not chosen its next move do so. `None` if there is no such bot.
    pub fn plan_one(&mut self, game: &G) -> Option<()> {
        self.sources.iter_mut().enumerate().find_map(|(seat, source)| {
            let Source::Bot { bot, planned: planned @ None } = source else { return None };
            *planned = Some(bot.next_move(game, seat));
            Some(())
        })
    }

    pub fn next_input(&mut self, simulation: &Simulation<G>) -> G::Input {
        let mut input = G::Input::default();
        for (seat, source) in self.sources.iter_mut().enumerate() {
            let chosen = match source {
                Source::Local(controls) | Source::Remote(controls) => {
                    controls.next_move(&simulation.game, seat)
                }
                Source::Bot { bot, planned } => {
                    planned.take().unwrap_or_else(|| bot.next_move(&simulation.game, seat))
                }
                Source::Replay(recording) => {
                    recording.input(simulation).unwrap_or_default().get(seat)
                }
            };
            input.set(seat, chosen);
        }
        input
    }

    pub fn after_step(&mut self, game: &G) {
        for (seat, source) in self.sources.iter_mut().enumerate() {
            if let Source::Local(controls) | Source::Remote(controls) = source {
                controls.after_step(game, seat);
            }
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
            Source::Remote(_) | Source::Bot { .. } | Source::Replay(_) => None,
        })
    }

    fn players_mut(&mut self) -> impl Iterator<Item = (Seat, &mut G::Controls)> {
        self.sources.iter_mut().enumerate().filter_map(|(seat, source)| match source {
            Source::Local(controls) => Some((seat, controls)),
            Source::Remote(_) | Source::Bot { .. } | Source::Replay(_) => None,
        })
    }
}
