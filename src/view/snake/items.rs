//! Which picture each item has.

use crate::games::snake::{Item, Kind, Level, SnakeGame, Twist, twin};

/// Pairs are counted from 0, and each has a colour and a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemLook {
    Food,
    /// Food that flees.
    Prey,
    Portal {
        pair: usize,
        flees: bool,
    },
    Key {
        pair: usize,
    },
    Lock {
        pair: usize,
    },
    Poison,
    Gold,
    Flag,
    ClosedFlag,
}

/// The head opens its mouth this many moves before a food.
const APPETITE: usize = 2;

impl ItemLook {
    pub fn of(game: &SnakeGame, item: Item) -> Self {
        let pair = || match game.level() {
            Some(level) if game.has_drawn_food() => drawn_pair(level, item),
            _ => item.serving.unwrap_or(0),
        };
        let flees = game.rules().twists.contains(Twist::Flee);
        // An item that is being swallowed has left the board, and its twin with it.
        let is_on_board = game.items().contains(&item);
        match item.kind {
            Kind::Food if is_on_board && twin(game, item).is_some() => {
                Self::Portal { pair: pair(), flees }
            }
            Kind::Food if flees => Self::Prey,
            Kind::Food => Self::Food,
            Kind::Key => Self::Key { pair: pair() },
            Kind::Locked => Self::Lock { pair: pair() },
            Kind::Poison => Self::Poison,
            Kind::Gold => Self::Gold,
            Kind::Exit => Self::Flag,
        }
    }
}

/// Portals and keys are counted apart, in the order of the editor's.
fn drawn_pair(level: &Level, item: Item) -> usize {
    let is_portal = item.kind == Kind::Food;
    let pieces = level.pieces.iter().filter(|piece| piece.serving < item.serving);
    if is_portal {
        pieces.filter(|piece| piece.kind == Kind::Food && level.is_portal(piece)).count() / 2
    } else {
        pieces.filter(|piece| piece.kind == Kind::Key).count()
    }
}

/// Whether the snake with this index is about to eat, or is swallowing.
pub fn is_hungry(game: &SnakeGame, index: usize) -> bool {
    let body = &game.bodies()[index];
    let is_near = |item: &Item| game.board().distance(body.head(), item.cell) <= APPETITE;
    body.eaten.is_some_and(|item| item.kind.grows())
        || game.items().iter().any(|item| item.kind.grows() && is_near(item))
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::engine::Game;
    use crate::games::snake::{Config, ModeName, Turns};

    fn game_on(text: &str) -> SnakeGame {
        SnakeGame::on_level(Rc::new(Level::parse(text).unwrap()), &Config::named(ModeName::Wrap))
    }

    #[test]
    fn drawn_pairs_look_as_they_did_in_the_editor() {
        let game = game_on("Pairs\nedges=wall\noo@.*\n2.1.*\nbA.12\naB...\n.....");
        let look = |x, y| ItemLook::of(&game, game.item_at(game.board().cell(x, y)).unwrap());
        let portal = |pair| ItemLook::Portal { pair, flees: false };
        assert_eq!([look(2, 1), look(3, 2), look(0, 1), look(4, 2)], [0, 0, 1, 1].map(portal));
        assert_eq!([look(0, 3), look(0, 2)], [0, 1].map(|pair| ItemLook::Key { pair }));
        assert_eq!([look(1, 2), look(1, 3)], [0, 1].map(|pair| ItemLook::Lock { pair }));
    }

    #[test]
    fn the_mouth_is_open_from_two_moves_before_a_food_until_it_is_swallowed() {
        let mut game =
            game_on("Meal\n\noo@..*...\n.........\n.........\n*........\n.........\n.........");
        let mouths = [(); 5].map(|()| {
            let is_open = is_hungry(&game, 0);
            game.step(Turns::default(), &mut Vec::new());
            is_open
        });
        assert_eq!(mouths, [false, true, true, true, false]);
    }
}
