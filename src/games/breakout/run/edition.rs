//! The walls and the perks of each version of the rules. A seed deals from these lists by place, so
//! an addition needs a new edition.

use super::Perk;

pub struct Edition {
    /// Each is a name and a drawing, with a blank line before the next.
    walls: &'static str,
    pub perks: &'static [Perk],
}

const FIRST: Edition = Edition {
    walls: include_str!("../../../../assets/walls-1.txt"),
    perks: {
        use Perk::*;
        &[
            Twins, Hatch, Wings, Juggler, Fork, Farewell, Boulder, Plough, Parachute, Quake,
            Bullseye, Ricochet, Powder, Spark, Net, Ember, Domino, Aftershock, Coins, Streak,
            Bounty, Daredevil, Overdrive, Cannon,
        ]
    },
};

impl Edition {
    pub fn of(_rules: u32) -> &'static Self {
        &FIRST
    }

    /// Their drawings.
    pub fn walls(&self) -> Vec<&'static str> {
        self.walls.split("\n\n").filter_map(|wall| Some(wall.split_once('\n')?.1)).collect()
    }
}
