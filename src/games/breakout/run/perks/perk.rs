//! The names of the perks, and what is known of each before it acts.

use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

use crate::games::breakout::run::goals::Goal;

/// How often one perk can be chosen in a run.
pub const MOST_PICKS: usize = 5;
/// With this many picks in a family, each of its perks is one level higher.
pub const PICKS_FOR_KINSHIP: usize = 3;

/// The starting perks, and then the others in the order in which their feats are suggested.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Perk {
    Twins,
    Hatch,
    Wings,
    Boulder,
    Plough,
    Parachute,
    Powder,
    Spark,
    Net,
    Coins,
    Streak,
    Cannon,
    Juggler,
    Bullseye,
    Daredevil,
    Ember,
    Fork,
    Quake,
    Ricochet,
    Aftershock,
    Bounty,
    Domino,
    Farewell,
    Overdrive,
}

pub type Perks = EnumSet<Perk>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Family {
    /// Many balls.
    Swarm,
    /// One heavy ball.
    Heavy,
    /// Chain reactions.
    Chain,
    /// Risk for score.
    Gamble,
}

pub struct Card {
    pub family: Family,
    /// The number in its sentence, at each level.
    pub numbers: [u32; MOST_PICKS + 1],
    /// The feat that unlocks it. `None` for a starting perk.
    pub goal: Option<Goal>,
}

/// A perk in a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub perk: Perk,
    pub picks: usize,
    /// Counted from 1.
    pub level: usize,
    /// Its card's, at this level.
    pub number: u32,
    /// One number that the perk keeps for itself. Its file says what that is, unless it counts up to `number`.
    pub count: u32,
    /// How often it has fired, which is what makes its icon flash.
    pub firings: u32,
}
