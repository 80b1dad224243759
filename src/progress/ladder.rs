//! How far the player has climbed Pong's ladder.

use strum::VariantArray;

use super::state::Progress;
use crate::engine::Feat;
use crate::games::pong::Rung;

impl Progress {
    pub fn stars_on(&self, rung: Rung) -> u32 {
        self.rank(Feat::Rung(rung.number()))
    }

    pub fn ladder_stars(&self) -> u32 {
        Rung::VARIANTS.iter().map(|&rung| self.stars_on(rung)).sum()
    }

    /// The lowest that is unbeaten. A link can lead past it, and a win there opens no other.
    pub fn furthest_rung(&self) -> Rung {
        let unbeaten = Rung::VARIANTS.iter().find(|&&rung| self.stars_on(rung) == 0);
        unbeaten.copied().unwrap_or(Rung::TOP)
    }

    pub fn has_climbed_ladder(&self) -> bool {
        self.stars_on(self.furthest_rung()) > 0
    }
}
