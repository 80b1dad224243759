//! The kinds of pick-up.

use strum::VariantArray;

/// A pick-up that lasts for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Effect {
    Sticky,
    Energy,
    Explosive,
    Laser,
    Floor,
    Slow,
    Fast,
}

impl Effect {
    pub fn seconds(self) -> u32 {
        match self {
            Self::Energy | Self::Laser => 5,
            Self::Explosive | Self::Floor => 10,
            Self::Sticky | Self::Slow | Self::Fast => 20,
        }
    }
}

/// What a broken brick can drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Points(u16),
    Wider,
    Narrower,
    Life,
    Ball,
    Timed(Effect),
    Cancel,
    Random,
}

impl Pickup {
    /// Each pick-up with its symbol in a level file. `Random` is last, and draws from the others.
    pub const ALL: [(u8, Self); 19] = [
        (b'0', Self::Points(200)),
        (b'1', Self::Points(500)),
        (b'2', Self::Points(1000)),
        (b'3', Self::Points(2000)),
        (b'4', Self::Points(5000)),
        (b'5', Self::Points(10_000)),
        (b'+', Self::Wider),
        (b'-', Self::Narrower),
        (b'l', Self::Life),
        (b'b', Self::Ball),
        (b's', Self::Timed(Effect::Sticky)),
        (b'm', Self::Timed(Effect::Energy)),
        (b'*', Self::Timed(Effect::Explosive)),
        (b'p', Self::Timed(Effect::Laser)),
        (b'w', Self::Timed(Effect::Floor)),
        (b'<', Self::Timed(Effect::Slow)),
        (b'>', Self::Timed(Effect::Fast)),
        (b'!', Self::Cancel),
        (b'?', Self::Random),
    ];

    /// LBreakout2's other gifts count as points, and its other nuisances drop nothing.
    pub fn from_symbol(symbol: u8) -> Option<Self> {
        let symbol = if b"gj&}".contains(&symbol) { b'2' } else { symbol };
        Self::ALL.iter().find(|row| row.0 == symbol).map(|row| row.1)
    }

    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Narrower | Self::Timed(Effect::Fast) | Self::Cancel)
    }
}
