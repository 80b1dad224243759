//! The kinds of brick.

use strum::{IntoStaticStr, VariantArray};

use super::Pickup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Nature {
    Plain,
    Tough,
    Hidden,
    Healing,
    Explosive,
    Growing,
    Steel,
    Chaotic,
    Solid,
}

/// The symbols of a level file, with the hits that each brick takes. `d` to `k` are plain.
const SYMBOLS: [(u8, Nature, u8); 12] = [
    (b'a', Nature::Tough, 1),
    (b'b', Nature::Tough, 2),
    (b'c', Nature::Tough, 3),
    (b'v', Nature::Hidden, 4),
    (b'x', Nature::Healing, 1),
    (b'y', Nature::Healing, 2),
    (b'z', Nature::Healing, 3),
    (b'*', Nature::Explosive, 1),
    (b'!', Nature::Growing, 1),
    (b'#', Nature::Steel, 1),
    (b'@', Nature::Chaotic, 1),
    (b'E', Nature::Solid, 1),
];

pub const COLOURS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub nature: Nature,
    pub hits: u8,
    pub colour: u8,
    pub bonus: Option<Pickup>,
    /// The step of the level at which it was last hit or healed.
    pub(super) touched: u32,
}

impl Brick {
    pub fn new(nature: Nature, hits: u8) -> Self {
        Self { nature, hits, colour: 0, bonus: None, touched: 0 }
    }

    pub fn plain(colour: u8) -> Self {
        Self { colour, ..Self::new(Nature::Plain, 1) }
    }

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        match symbol {
            b'd'..=b'k' => Some(Self::plain(symbol - b'd')),
            _ => SYMBOLS
                .iter()
                .find(|row| row.0 == symbol)
                .map(|&(_, nature, hits)| Self::new(nature, hits)),
        }
    }

    /// Whether an ordinary ball can break it, and so whether the level needs it broken.
    pub fn is_breakable(self) -> bool {
        !matches!(self.nature, Nature::Steel | Nature::Chaotic | Nature::Solid)
    }
}
