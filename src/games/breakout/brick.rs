//! The kinds of brick.

use strum::{IntoStaticStr, VariantArray};

use super::Pickup;

/// How a brick behaves. docs/level-sets.md describes each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BrickKind {
    Plain,
    Tough,
    Hidden,
    Healing,
    Explosive,
    Growing,
    Steel,
    Chaotic,
    Solid,
    /// A part of a boss's weak point, in a run.
    Eye,
}

/// The symbols of a level file, with the hits that each brick takes. `d` to `k` and `F` to `K` are plain.
const SYMBOLS: [(u8, BrickKind, u8); 12] = [
    (b'a', BrickKind::Tough, 1),
    (b'b', BrickKind::Tough, 2),
    (b'c', BrickKind::Tough, 3),
    (b'v', BrickKind::Hidden, 4),
    (b'x', BrickKind::Healing, 1),
    (b'y', BrickKind::Healing, 2),
    (b'z', BrickKind::Healing, 3),
    (b'*', BrickKind::Explosive, 1),
    (b'!', BrickKind::Growing, 1),
    (b'#', BrickKind::Steel, 1),
    (b'@', BrickKind::Chaotic, 1),
    (b'E', BrickKind::Solid, 1),
];

const TINTS: [&str; COLOURS] =
    ["red", "orange", "yellow", "green", "teal", "blue", "violet", "pink"];

pub const COLOURS: usize = 8;

/// One brick, with the hits that it still takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub kind: BrickKind,
    pub hits: u8,
    pub colour: u8,
    pub bonus: Option<Pickup>,
    pub is_burning: bool,
    /// The step of the level at which it was last hit or healed.
    pub(super) touched: u32,
}

impl Brick {
    pub fn new(kind: BrickKind, hits: u8) -> Self {
        Self { kind, hits, colour: 0, bonus: None, is_burning: false, touched: 0 }
    }

    pub fn plain(colour: u8) -> Self {
        Self { colour, ..Self::new(BrickKind::Plain, 1) }
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        match symbol {
            b'd'..=b'k' => Some(Self::plain(symbol - b'd')),
            b'F'..=b'K' => Some(Self::plain(symbol - b'D')),
            _ => SYMBOLS
                .iter()
                .find(|row| row.0 == symbol)
                .map(|&(_, kind, hits)| Self::new(kind, hits)),
        }
    }

    /// The name of its colour: one of eight for a plain brick, and its kind's for any other.
    pub fn tint(self) -> &'static str {
        if self.kind == BrickKind::Plain {
            TINTS[usize::from(self.colour)]
        } else {
            self.kind.into()
        }
    }

    pub fn yields_to_energy(self) -> bool {
        self.kind != BrickKind::Solid
    }

    /// Whether an ordinary ball can break it, and so whether the level needs it broken.
    pub fn is_breakable(self) -> bool {
        !matches!(self.kind, BrickKind::Steel | BrickKind::Chaotic | BrickKind::Solid)
    }
}
