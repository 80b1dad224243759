//! How each pick-up looks, and what it is called.

use crate::games::breakout::{Effect, Pickup};
use crate::text::Text;

/// What is written on it.
pub fn sign(pickup: Pickup) -> &'static str {
    match pickup {
        Pickup::Points(200) => "200",
        Pickup::Points(500) => "500",
        Pickup::Points(1000) => "1K",
        Pickup::Points(2000) => "2K",
        Pickup::Points(5000) => "5K",
        Pickup::Points(_) => "10K",
        Pickup::Wider => "←→",
        Pickup::Narrower => "→←",
        Pickup::Life => "♥\u{fe0e}",
        Pickup::Ball => "+●",
        Pickup::Timed(Effect::Sticky) => "∪",
        Pickup::Timed(Effect::Energy) => "◎",
        Pickup::Timed(Effect::Explosive) => "✱",
        Pickup::Timed(Effect::Laser) => "↑↑",
        Pickup::Timed(Effect::Floor) => "══",
        Pickup::Timed(Effect::Slow) => "<<",
        Pickup::Timed(Effect::Fast) => ">>",
        Pickup::Timed(Effect::GoldShower) => "$$",
        Pickup::Timed(Effect::GoodMagnet) => "»+«",
        Pickup::Timed(Effect::BadMagnet) => "»!«",
        Pickup::Timed(Effect::Frozen) => "❄\u{fe0e}",
        Pickup::Timed(Effect::Darkness) => "◐",
        Pickup::Timed(Effect::Chaos) => "↯",
        Pickup::Timed(Effect::Ghost) => "- -",
        Pickup::Timed(Effect::Weak) => "◌",
        Pickup::Joker => "×2",
        Pickup::MoreTime => "+7",
        Pickup::Cancel => "X",
        Pickup::Random => "?",
    }
}

pub fn name(pickup: Pickup, text: &Text) -> &'static str {
    match pickup {
        Pickup::Points(_) => text.points,
        Pickup::Wider => text.wider,
        Pickup::Narrower => text.narrower,
        Pickup::Life => text.extra_life,
        Pickup::Ball => text.extra_ball,
        Pickup::Timed(Effect::Sticky) => text.sticky,
        Pickup::Timed(Effect::Energy) => text.energy,
        Pickup::Timed(Effect::Explosive) => text.explosive_ball,
        Pickup::Timed(Effect::Laser) => text.laser,
        Pickup::Timed(Effect::Floor) => text.floor,
        Pickup::Timed(Effect::Slow) => text.slower,
        Pickup::Timed(Effect::Fast) => text.faster,
        Pickup::Timed(Effect::GoldShower) => text.gold_shower,
        Pickup::Timed(Effect::GoodMagnet) => text.good_magnet,
        Pickup::Timed(Effect::BadMagnet) => text.bad_magnet,
        Pickup::Timed(Effect::Frozen) => text.frozen,
        Pickup::Timed(Effect::Darkness) => text.darkness,
        Pickup::Timed(Effect::Chaos) => text.chaos,
        Pickup::Timed(Effect::Ghost) => text.ghost_paddle,
        Pickup::Timed(Effect::Weak) => text.weak_ball,
        Pickup::Joker => text.joker,
        Pickup::MoreTime => text.more_time,
        Pickup::Cancel => text.cancel_effects,
        Pickup::Random => text.surprise,
    }
}

pub fn class(pickup: Pickup) -> &'static str {
    match pickup {
        Pickup::Points(_) => "pickup points",
        _ if pickup.is_harmful() => "pickup harmful",
        _ => "pickup",
    }
}
