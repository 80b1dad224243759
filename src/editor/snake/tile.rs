//! What can be on a cell of a Snake level. docs/levels.md lists the symbols.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Direction;
use crate::games::snake::puzzle::{ARROWS, BRITTLE, CRATE, PIT, PLATES};
use crate::games::snake::{KEYS, PORTALS};

/// How a sheet is played, which decides the tiles that it can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SheetKind {
    Level,
    Puzzle,
}

/// The number of a portal, a key, a lock, a plate or a gate tells its pair, and is counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Floor,
    Wall,
    Food,
    Poison,
    Flag,
    Head,
    Body,
    Portal(usize),
    Key(usize),
    Lock(usize),
    Crate,
    Plate(usize),
    Gate(usize),
    Brittle,
    Pit,
    Arrow(Direction),
}

/// In the order of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Brush {
    Wall,
    Eraser,
    Food,
    Start,
    Flag,
    Portal,
    Key,
    Lock,
    Poison,
    Tail,
    Crate,
    Plate,
    Gate,
    Brittle,
    Pit,
    Arrow,
}

impl Tile {
    pub fn from_symbol(symbol: u8) -> Option<Self> {
        let tiles = Brush::VARIANTS.iter().flat_map(|brush| brush.tiles());
        tiles.into_iter().find(|tile| tile.symbol() == symbol)
    }

    pub fn symbol(self) -> u8 {
        match self {
            Self::Floor => b'.',
            Self::Wall => b'#',
            Self::Food => b'*',
            Self::Poison => b'x',
            Self::Flag => b'E',
            Self::Head => b'@',
            Self::Body => b'o',
            Self::Portal(pair) => PORTALS[pair],
            Self::Key(pair) => KEYS[pair],
            Self::Lock(pair) => KEYS[pair].to_ascii_uppercase(),
            Self::Crate => CRATE,
            Self::Plate(pair) => PLATES[pair],
            Self::Gate(pair) => PLATES[pair].to_ascii_uppercase(),
            Self::Brittle => BRITTLE,
            Self::Pit => PIT,
            Self::Arrow(way) => ARROWS[way as usize],
        }
    }

    /// The other half of its pair.
    pub fn partner(self) -> Option<Self> {
        match self {
            Self::Portal(_) => Some(self),
            Self::Key(pair) => Some(Self::Lock(pair)),
            Self::Lock(pair) => Some(Self::Key(pair)),
            Self::Plate(pair) => Some(Self::Gate(pair)),
            Self::Gate(pair) => Some(Self::Plate(pair)),
            _ => None,
        }
    }

    pub(super) fn suits(self, kind: SheetKind) -> bool {
        match self {
            Self::Crate
            | Self::Plate(_)
            | Self::Gate(_)
            | Self::Brittle
            | Self::Pit
            | Self::Arrow(_) => kind == SheetKind::Puzzle,
            Self::Poison => kind == SheetKind::Level,
            _ => true,
        }
    }

    pub(super) fn is_snake(self) -> bool {
        matches!(self, Self::Head | Self::Body)
    }

    pub(super) fn is_food(self) -> bool {
        matches!(self, Self::Food | Self::Portal(_) | Self::Lock(_))
    }
}

impl Brush {
    /// Every tile that it can paint.
    pub(super) fn tiles(self) -> Vec<Tile> {
        match self {
            Self::Wall => vec![Tile::Wall],
            Self::Eraser => vec![Tile::Floor],
            Self::Food => vec![Tile::Food],
            Self::Start => vec![Tile::Head],
            Self::Flag => vec![Tile::Flag],
            Self::Portal => (0..PORTALS.len()).map(Tile::Portal).collect(),
            Self::Key => (0..KEYS.len()).map(Tile::Key).collect(),
            Self::Lock => (0..KEYS.len()).map(Tile::Lock).collect(),
            Self::Poison => vec![Tile::Poison],
            Self::Tail => vec![Tile::Body],
            Self::Crate => vec![Tile::Crate],
            Self::Plate => (0..PLATES.len()).map(Tile::Plate).collect(),
            Self::Gate => (0..PLATES.len()).map(Tile::Gate).collect(),
            Self::Brittle => vec![Tile::Brittle],
            Self::Pit => vec![Tile::Pit],
            Self::Arrow => Direction::VARIANTS.iter().map(|&way| Tile::Arrow(way)).collect(),
        }
    }
}
