//! The pick-ups on their way down, the shots, and the effects that are running.

use glam::DVec2;
use strum::VariantArray;

use crate::games::breakout::{Effect, Mover, Pickup};
use crate::games::court::STEPS_PER_SECOND;

const MOST_CAPSULES: usize = 12;
pub const CAPSULE: DVec2 = DVec2::new(38.0, 20.0);
pub const SHOT: DVec2 = DVec2::new(4.0, 14.0);
/// Effects that end one another.
const SPEEDS: &[Effect] = &[Effect::Slow, Effect::Fast];
const MAGNETS: &[Effect] = &[Effect::GoodMagnet, Effect::BadMagnet];
const BALLS: &[Effect] = &[Effect::Energy, Effect::Explosive, Effect::Weak];

/// A pick-up on its way down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub pickup: Pickup,
    pub mover: Mover,
    /// Tells it from the others on the page.
    pub number: u32,
}

/// The falling pick-ups, the laser shots and the effects that are running.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Powers {
    pub capsules: Vec<Capsule>,
    pub shots: Vec<Mover>,
    pub(super) steps_left: [u32; Effect::VARIANTS.len()],
}

impl Powers {
    pub fn has(&self, effect: Effect) -> bool {
        self.steps_left(effect) > 0
    }

    pub fn steps_left(&self, effect: Effect) -> u32 {
        self.steps_left[effect as usize]
    }

    pub(super) fn speed_factor(&self) -> f64 {
        match (self.has(Effect::Slow), self.has(Effect::Fast)) {
            (true, _) => 0.65,
            (_, true) => 1.35,
            _ => 1.0,
        }
    }

    pub(super) fn release(&mut self, pickup: Pickup, at: DVec2) {
        if self.capsules.len() < MOST_CAPSULES {
            let number = self.capsules.last().map_or(0, |last| last.number + 1);
            self.capsules.push(Capsule { pickup, mover: Mover::at(at), number });
        }
    }

    pub(super) fn start(&mut self, effect: Effect, stacks: bool) {
        let kept = if stacks && effect != Effect::Frozen { self.steps_left(effect) } else { 0 };
        let groups = [SPEEDS, MAGNETS, if stacks { BALLS } else { &[] }];
        for &rival in groups.into_iter().find(|group| group.contains(&effect)).unwrap_or_default() {
            self.steps_left[rival as usize] = 0;
        }
        self.steps_left[effect as usize] = kept.saturating_add(effect.seconds() * STEPS_PER_SECOND);
    }

    pub(super) fn pulls(&self, pickup: Pickup) -> bool {
        self.has(Effect::GoodMagnet) && pickup.is_good()
            || self.has(Effect::BadMagnet) && pickup.is_harmful()
    }
}
