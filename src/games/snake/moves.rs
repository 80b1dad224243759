//! One move of every snake: who dies, and who eats what.

use super::twists::twin;
use super::{Body, Cell, Item, Kind, SnakeGame, Turns};
use crate::engine::{Cue, Direction, Event, LossCause};

impl SnakeGame {
    /// Moves all the snakes at once.
    pub(super) fn move_snakes(&mut self, turns: Turns, events: &mut Vec<Event>) {
        for (index, turn) in turns.0.into_iter().enumerate().take(self.bodies.len()) {
            let body = &mut self.bodies[index];
            if let Some(turn) = turn
                && body.is_alive()
                && ![body.heading, body.heading.opposite()].contains(&turn)
            {
                body.heading = turn;
                self.has_turned |= index == 0;
                if index < self.players() {
                    events.push(self.event(Cue::Turn, self.bodies[index].head()));
                }
            }
        }
        let alive = (0..self.bodies.len()).filter(|&index| self.bodies[index].is_alive());
        let fates: Vec<_> = alive.map(|index| (index, self.fate(index))).collect();
        for (index, fate) in fates {
            match fate {
                Fate::Enters(cell) => self.enter(index, cell, events),
                Fate::DiesAt(cell, cause) => {
                    self.bodies[index].fatal = Some(cell);
                    self.bodies[index].killed_by = Some(cause);
                }
            }
        }
    }

    /// Whether moving onto `cell` now would kill, if every tail leaves in time.
    pub fn is_deadly(&self, cell: Cell) -> bool {
        self.is_solid(cell)
            || self.on_the_board().any(|body| body.tail() != cell && body.cells.contains(&cell))
    }

    /// The cell that a move this way leads to, unless that is deadly.
    pub fn safe_step(&self, body: &Body, way: Direction) -> Option<Cell> {
        self.board.neighbour(body.head(), way).filter(|&cell| !self.is_deadly(cell))
    }

    fn is_solid(&self, cell: Cell) -> bool {
        let is_blocked = |item| self.twists().any(|twist| twist.blocks(self, item));
        self.board.is_wall(cell) || self.item_at(cell).is_some_and(is_blocked)
    }

    fn target(&self, body: &Body) -> Option<Cell> {
        self.board.neighbour(body.head(), body.heading)
    }

    fn grows_at(&self, cell: Cell) -> bool {
        self.item_at(cell).is_some_and(|item| item.kind.grows())
    }

    fn fate(&self, index: usize) -> Fate {
        let body = &self.bodies[index];
        let Some(cell) = self.target(body) else {
            return Fate::DiesAt(body.head(), LossCause::Wall);
        };
        let is_killed_by = |other: &Body| {
            let others_target = self.target(other);
            let swaps = other.head() == cell && others_target == Some(body.head());
            let is_head_to_head =
                other.head() != body.head() && (swaps || others_target == Some(cell));
            let tail_leaves = !others_target.is_some_and(|target| self.grows_at(target));
            let is_covered = other.cells.contains(&cell) && !(other.tail() == cell && tail_leaves);
            is_head_to_head && other.length() >= body.length() || is_covered && !swaps
        };
        if self.is_solid(cell) {
            let cause = match self.item_at(cell).map(|item| item.kind) {
                Some(Kind::Poison) => LossCause::Poison,
                Some(Kind::Locked) => LossCause::Lock,
                _ => LossCause::Wall,
            };
            Fate::DiesAt(cell, cause)
        } else if is_killed_by(body) {
            Fate::DiesAt(cell, LossCause::OwnBody)
        } else if self.on_the_board().any(is_killed_by) {
            Fate::DiesAt(cell, LossCause::Rival)
        } else {
            Fate::Enters(cell)
        }
    }

    pub(super) fn enter(&mut self, index: usize, cell: Cell, events: &mut Vec<Event>) {
        let eaten = self.item_at(cell);
        let landing = eaten.and_then(|item| twin(self, item)).unwrap_or(cell);
        self.bodies[index].advance(landing, eaten);
        let Some(item) = eaten else { return };
        let is_food = item.kind == Kind::Food;
        let goes_too =
            |other: &Item| is_food && item.serving.is_some() && other.serving == item.serving;
        self.items.retain(|other| other.id != item.id && !goes_too(other));
        if is_food && self.arena().is_none() {
            self.score += 1;
            self.meals += 1;
        }
        if index < self.players() {
            events.push(self.event(cue_of(item.kind), landing));
        }
        for twist in self.twists() {
            twist.on_eat(self, item);
        }
        if landing != cell {
            events.push(self.event(Cue::Portal, landing));
        }
        if self.bodies[index].has_swapped_ends() {
            events.push(self.event(Cue::Flip, self.bodies[index].head()));
        }
    }
}

/// What a move does to one snake.
enum Fate {
    Enters(Cell),
    DiesAt(Cell, LossCause),
}

fn cue_of(eaten: Kind) -> Cue {
    match eaten {
        Kind::Food | Kind::Locked => Cue::Eat,
        Kind::Key | Kind::Exit => Cue::Unlock,
        Kind::Poison => Cue::Poison,
        Kind::Gold => Cue::Gold,
    }
}
