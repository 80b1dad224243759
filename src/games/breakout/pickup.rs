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
    /// A broken brick with no bonus drops points.
    GoldShower,
    GoodMagnet,
    BadMagnet,
    Frozen,
    Darkness,
    /// Bricks reflect at random angles.
    Chaos,
    /// The paddle is gone while it stands still.
    Ghost,
    /// Some hits do no damage.
    Weak,
}

impl Effect {
    pub fn seconds(self) -> u32 {
        match self {
            Self::Frozen => 1,
            Self::Energy | Self::Laser => 5,
            Self::Explosive | Self::Floor | Self::Chaos | Self::Weak => 10,
            Self::Sticky | Self::Slow | Self::Fast | Self::GoldShower => 20,
            Self::GoodMagnet | Self::BadMagnet | Self::Darkness | Self::Ghost => 20,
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
    /// Applies every falling good pick-up twice, and removes the rest.
    Joker,
    /// Adds to the time of every running effect.
    MoreTime,
    Random,
}

impl Pickup {
    /// Each pick-up with its symbol in a level file. `Random` draws by place, so new ones go just
    /// before it.
    pub const ALL: [(u8, Self); 29] = [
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
        (b'g', Self::Timed(Effect::GoldShower)),
        (b'j', Self::Joker),
        (b'&', Self::MoreTime),
        (b'}', Self::Timed(Effect::GoodMagnet)),
        (b'{', Self::Timed(Effect::BadMagnet)),
        (b'f', Self::Timed(Effect::Frozen)),
        (b'd', Self::Timed(Effect::Darkness)),
        (b'c', Self::Timed(Effect::Chaos)),
        (b'~', Self::Timed(Effect::Ghost)),
        (b'W', Self::Timed(Effect::Weak)),
        (b'?', Self::Random),
    ];

    pub fn from_symbol(symbol: u8) -> Option<Self> {
        Self::ALL.iter().find(|row| row.0 == symbol).map(|row| row.1)
    }

    pub fn is_harmful(self) -> bool {
        use Effect::*;
        matches!(
            self,
            Self::Narrower
                | Self::Cancel
                | Self::Timed(Fast | BadMagnet | Frozen | Darkness | Chaos | Ghost | Weak)
        )
    }

    /// `Random` is neither this nor harmful.
    pub fn is_good(self) -> bool {
        !self.is_harmful() && self != Self::Random
    }
}
