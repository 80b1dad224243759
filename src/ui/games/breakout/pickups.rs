//! How each pick-up looks, and what it is called.

use crate::games::breakout::{Effect, Pickup};
use crate::text::Text;
use crate::ui::games::court::Face;

/// What is on it: its points, or a symbol of `assets/art/pickups.svg`.
pub fn face(pickup: Pickup) -> Face {
    Face::Symbol(match pickup {
        Pickup::Points(points) => return Face::Points(points),
        Pickup::Wider => "pickup-wider",
        Pickup::Narrower => "pickup-narrower",
        Pickup::Life => "pickup-life",
        Pickup::Ball => "pickup-ball",
        Pickup::Timed(Effect::Sticky) => "pickup-sticky",
        Pickup::Timed(Effect::Energy) => "pickup-energy",
        Pickup::Timed(Effect::Explosive) => "pickup-explosive",
        Pickup::Timed(Effect::Laser) => "pickup-laser",
        Pickup::Timed(Effect::Floor) => "pickup-floor",
        Pickup::Timed(Effect::Slow) => "pickup-slow",
        Pickup::Timed(Effect::Fast) => "pickup-fast",
        Pickup::Timed(Effect::GoldShower) => "pickup-gold-shower",
        Pickup::Timed(Effect::GoodMagnet) => "pickup-good-magnet",
        Pickup::Timed(Effect::BadMagnet) => "pickup-bad-magnet",
        Pickup::Timed(Effect::Frozen) => "pickup-frozen",
        Pickup::Timed(Effect::Darkness) => "pickup-darkness",
        Pickup::Timed(Effect::Chaos) => "pickup-chaos",
        Pickup::Timed(Effect::Ghost) => "pickup-ghost",
        Pickup::Timed(Effect::Weak) => "pickup-weak",
        Pickup::Joker => "pickup-joker",
        Pickup::MoreTime => "pickup-more-time",
        Pickup::Cancel => "pickup-cancel",
        Pickup::Random => "pickup-random",
    })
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
