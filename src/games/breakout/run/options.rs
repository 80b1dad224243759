//! The options of a run: its tier, and the perks that it can offer.

use super::{Perk, Perks, Tier};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunOptions {
    pub tier: Tier,
    pub perks: PerkPool,
}

/// The perks that a run has besides the starting ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PerkPool {
    /// The link leaves them to the player's progress, which has not been asked yet.
    Open,
    /// Those that the player has unlocked.
    Unlocked(Perks),
    /// Those that the link names.
    Named(Perks),
}

impl PerkPool {
    /// The name of the option, which no record's key has.
    pub const OPTION: &str = "perks";

    /// With the starting ones.
    pub fn perks(self) -> Perks {
        match self {
            Self::Open => Perk::starters(),
            Self::Unlocked(more) | Self::Named(more) => Perk::starters() | more,
        }
    }
}

impl RunOptions {
    pub fn at(tier: Tier) -> Self {
        Self { tier, perks: PerkPool::Open }
    }

    pub fn read(link: &mut Reader) -> Self {
        let tier = link.number("tier", 1..=Tier::ALL.len() as u64).unwrap_or(1);
        let perks = match link.text(PerkPool::OPTION).map(str::to_ascii_lowercase).as_deref() {
            None => PerkPool::Open,
            Some("starter") => PerkPool::Named(Perks::empty()),
            Some("all") => PerkPool::Named(Perks::all()),
            Some(_) => {
                PerkPool::Named(link.choices::<Perk>(PerkPool::OPTION).into_iter().collect())
            }
        };
        Self { tier: Tier::ALL[tier as usize - 1], perks }
    }

    pub fn write(self, query: Query) -> Query {
        let tier = (self.tier != Tier::FIRST).then_some(self.tier.number() as usize);
        let query = query.with_number("tier", tier);
        let more = self.perks.perks() - Perk::starters();
        if self.perks == PerkPool::Open {
            query
        } else if more.is_empty() {
            query.with(PerkPool::OPTION, "starter")
        } else if self.perks.perks() == Perks::all() {
            query.with(PerkPool::OPTION, "all")
        } else {
            query.with(PerkPool::OPTION, &Vec::from_iter(more.iter().map(Perk::name)).join(","))
        }
    }
}
