//! The perks. To add one, give it a variant, a file that implements [`PerkHooks`], and a place in a new
//! edition. The compiler then asks for its words.

mod aftershock;
mod boulder;
mod bounty;
mod build;
mod bullseye;
mod cannon;
mod coins;
mod daredevil;
mod domino;
mod ember;
mod farewell;
mod fork;
mod hatch;
mod hooks;
mod juggler;
mod net;
mod overdrive;
mod parachute;
mod perk;
mod plough;
mod powder;
mod quake;
mod ricochet;
mod spark;
mod streak;
mod twins;
mod wings;

pub use hooks::{Contact, PerkHooks};
pub use perk::{Card, Family, Held, MOST_PICKS, PICKS_FOR_KINSHIP, Perk, Perks};

impl Perk {
    pub fn card(self) -> Card {
        self.hooks().card()
    }

    /// Those that need no feat.
    pub fn starters() -> Perks {
        Perks::all().iter().filter(|perk| perk.card().goal.is_none()).collect()
    }

    pub(super) fn hooks(self) -> &'static dyn PerkHooks {
        match self {
            Self::Twins => &twins::Twins,
            Self::Hatch => &hatch::Hatch,
            Self::Wings => &wings::Wings,
            Self::Juggler => &juggler::Juggler,
            Self::Fork => &fork::Fork,
            Self::Farewell => &farewell::Farewell,
            Self::Boulder => &boulder::Boulder,
            Self::Plough => &plough::Plough,
            Self::Parachute => &parachute::Parachute,
            Self::Quake => &quake::Quake,
            Self::Bullseye => &bullseye::Bullseye,
            Self::Ricochet => &ricochet::Ricochet,
            Self::Powder => &powder::Powder,
            Self::Spark => &spark::Spark,
            Self::Net => &net::Net,
            Self::Ember => &ember::Ember,
            Self::Domino => &domino::Domino,
            Self::Aftershock => &aftershock::Aftershock,
            Self::Coins => &coins::Coins,
            Self::Streak => &streak::Streak,
            Self::Bounty => &bounty::Bounty,
            Self::Daredevil => &daredevil::Daredevil,
            Self::Overdrive => &overdrive::Overdrive,
            Self::Cannon => &cannon::Cannon,
        }
    }
}
