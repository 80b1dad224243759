//! What can be on a cell of a Breakout level. docs/level-sets.md lists the symbols.

use crate::games::breakout::{Brick, Pickup};

const EMPTY: u8 = b'.';

/// A brick with its symbol. Some bricks have two symbols, and a copied level keeps the one that it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrickSymbol {
    pub brick: Brick,
    symbol: u8,
}

impl BrickSymbol {
    pub fn new(symbol: u8) -> Option<Self> {
        Some(Self { brick: Brick::from_symbol(symbol)?, symbol })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub(super) brick: Option<BrickSymbol>,
    pub pickup: Option<Pickup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Eraser,
    Brick(BrickSymbol),
    /// `None` takes a pick-up away and leaves its brick.
    Pickup(Option<Pickup>),
}

impl Tile {
    /// A symbol with no meaning gives nothing, as it does in a level file.
    pub(super) fn from_symbols((brick, pickup): (u8, u8)) -> Self {
        Self { brick: BrickSymbol::new(brick), pickup: Pickup::from_symbol(pickup) }
    }

    /// The brick's and the pick-up's.
    pub fn symbols(self) -> (u8, u8) {
        let pickup = Pickup::ALL.iter().find(|&&(_, pickup)| Some(pickup) == self.pickup);
        (
            self.brick.map_or(EMPTY, |brick| brick.symbol),
            pickup.map_or(EMPTY, |&(symbol, _)| symbol),
        )
    }

    pub fn brick(self) -> Option<Brick> {
        self.brick.map(|symbol| symbol.brick)
    }

    /// A brick keeps the pick-up of the one that it replaces.
    pub(super) fn painted(self, brush: Brush) -> Self {
        match brush {
            Brush::Eraser => Self::default(),
            Brush::Brick(brick) => Self { brick: Some(brick), ..self },
            Brush::Pickup(pickup) => Self { pickup, ..self },
        }
    }
}
