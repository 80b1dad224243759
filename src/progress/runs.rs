//! The tiers and the perks of Breakout's runs that are open.

use super::state::Progress;
use crate::engine::Feat;
use crate::games::breakout::run::{Perk, Perks, Tier};
use crate::route::Named;

impl Progress {
    pub fn has_won(&self, tier: Tier) -> bool {
        self.rank(Feat::Tier(tier.number())) > 0
    }

    /// The hardest that is open. A win on one that a link led to opens no other.
    pub fn furthest_tier(&self) -> Tier {
        Tier::ALL.into_iter().find(|&tier| !self.has_won(tier)).unwrap_or(Tier::LAST)
    }

    /// With the starting ones.
    pub fn perks(&self) -> Perks {
        Perk::starters() | self.perks_unlocked_in(|_| true)
    }

    pub fn next_perk(&self) -> Option<Perk> {
        (!self.perks()).iter().next()
    }

    /// Returns all that this round has been the first to unlock, however often it is applied.
    pub(super) fn unlock_perks(&mut self, feats: &[Feat], round: u32) -> Perks {
        for feat in feats {
            self.unlocked_in.entry(feat.to_string()).or_insert(round);
        }
        self.perks_unlocked_in(|id| id == round)
    }

    fn perks_unlocked_in(&self, is_round: impl Fn(u32) -> bool) -> Perks {
        let round_of = |perk: Perk| self.unlocked_in.get(&Feat::Perk(perk.name()).to_string());
        Perks::all().iter().filter(|&perk| round_of(perk).copied().is_some_and(&is_round)).collect()
    }
}
