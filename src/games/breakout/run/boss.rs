//! The two bosses. Each is a wall that moves, and only its open eye can be hurt.

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

use super::{Tier, drawing};
use crate::engine::Rect;
use crate::games::breakout::Wall;
use crate::games::court::STEPS_PER_SECOND;

const STEPS_PER_BLINK: u32 = 6 * STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BossKind {
    Crab,
    Owl,
}

#[derive(Debug, PartialEq)]
pub(super) struct Body {
    drawing: &'static str,
    /// The hits that its bricks take in all.
    hits: u32,
    health: u32,
    /// The top left cell of each eye, which is two cells by two.
    eyes: &'static [usize],
    /// Units a step.
    velocity: DVec2,
    /// How far it can go right and down from where it starts.
    pub range: DVec2,
    pub steps_between_stones: u32,
}

const CRAB: Body = Body {
    drawing: "\
d....d....
dd..dd....
d....d....
deOOed....
.eOOe.....
eeeeee....
.ffff.....
d.dd.d....",
    hits: 36,
    health: 9,
    eyes: &[32],
    velocity: DVec2::new(0.45, 0.0),
    range: DVec2::new(160.0, 0.0),
    steps_between_stones: 4 * STEPS_PER_SECOND,
};

const OWL: Body = Body {
    drawing: "\
j.....j...
jjjjjjj...
jOOjOOj...
jOOfOOj...
jiifiij...
iiiiiii...
.ihhhi....
.f...f....",
    hits: 80,
    health: 20,
    eyes: &[21, 24],
    velocity: DVec2::new(0.5, 0.2),
    range: DVec2::new(120.0, 80.0),
    steps_between_stones: 3 * STEPS_PER_SECOND,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    pub kind: BossKind,
    pub health: u32,
    pub full_health: u32,
    pub(super) body: &'static Body,
    /// Its wall as it was at first, from which it mends itself.
    pub(super) whole: Wall,
    pub(super) bricks_mended: u32,
    pub(super) velocity: DVec2,
    /// Steps with a ball in play.
    pub(super) age: u32,
    /// Steps for which it cannot be hurt again.
    pub flinch: u32,
}

impl Boss {
    /// `level` is counted from 0.
    pub(super) fn of_level(level: usize, tier: Tier) -> Option<Self> {
        let (kind, body) = match level {
            3 => (BossKind::Crab, &CRAB),
            7 => (BossKind::Owl, &OWL),
            _ => return None,
        };
        let health = tier.hits(body.health);
        Some(Self {
            kind,
            health,
            full_health: health,
            body,
            whole: drawing::wall(body.drawing, tier.hits(body.hits)),
            bricks_mended: 0,
            velocity: body.velocity,
            age: 0,
            flinch: 0,
        })
    }

    /// From its wall's top left corner to the far corner of its last brick.
    pub fn size(&self) -> DVec2 {
        let corners = self.whole.bricks().map(|(cell, _)| self.whole.rect(cell).max);
        corners.fold(DVec2::ZERO, DVec2::max) - self.whole.origin
    }

    pub fn is_beaten(&self) -> bool {
        self.health == 0
    }

    /// At half health or less. An angry boss moves faster.
    pub fn is_angry(&self) -> bool {
        self.health * 2 <= self.full_health
    }

    /// The place of each eye in `wall`, and whether it is the one that is open.
    pub fn eyes(&self, wall: &Wall) -> impl Iterator<Item = (Rect, bool)> {
        let open = (self.age / STEPS_PER_BLINK) as usize % self.body.eyes.len();
        self.body.eyes.iter().enumerate().map(move |(eye, &cell)| {
            let min = wall.rect(cell).min;
            (Rect { min, max: min + wall.layout.cell * 2.0 }, eye == open)
        })
    }

    pub fn open_eye(&self, wall: &Wall) -> Rect {
        self.eyes(wall).find(|&(_, is_open)| is_open).expect("one eye is always open").0
    }
}
