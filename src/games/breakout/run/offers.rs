//! What a seed deals: the walls, and the perks on offer after each. No choice changes what is dealt, so
//! both players of a race get the same.

use strum::VariantArray;

use super::state::{Deal, WALLS};
use super::{Edition, Family, MOST_PICKS, Perk, Perks, drawing};
use crate::engine::{Random, Seed};

/// The perks in one offer.
pub const OFFERED: usize = 3;
/// The first wall is played with no perk, so it is a short one.
const MOST_BRICKS_AT_FIRST: usize = 30;

pub fn deal(edition: &Edition, pool: Perks, seed: Seed) -> Deal {
    let mut walls = edition.walls();
    Random::new(seed, 1).shuffle(&mut walls);
    let is_small = |wall: &&str| drawing::wall(wall, 0).breakable() <= MOST_BRICKS_AT_FIRST;
    let first = walls.iter().position(is_small).expect("an edition has small walls");
    walls.swap(0, first);
    walls.truncate(WALLS);
    Deal { walls, offers: offers(edition, pool, Random::new(seed, 2)) }
}

/// A set has three families, and the fresh set has the one that it lacks. No perk is dealt more often than
/// it can be chosen.
fn offers(edition: &Edition, pool: Perks, mut random: Random) -> Vec<Vec<Perk>> {
    let mut families = Family::VARIANTS.to_vec();
    random.shuffle(&mut families);
    let mut dealt: Vec<Vec<Perk>> = Vec::new();
    for _ in 1..WALLS {
        // Families take turns, so none runs out of perks.
        families.rotate_left(1);
        let mut offer = Vec::new();
        for &family in families.iter().cycle().take(2 * OFFERED) {
            let is_left = |perk: &Perk| {
                let times_dealt = dealt.iter().filter(|earlier| earlier.contains(perk)).count();
                pool.contains(*perk) && !offer.contains(perk) && times_dealt < MOST_PICKS
            };
            let of_family =
                edition.perks.iter().copied().filter(|perk| perk.card().family == family);
            let left = Vec::from_iter(of_family.filter(is_left));
            offer.push(left[random.below(left.len())]);
        }
        offer.chunks_mut(OFFERED).for_each(|set| random.shuffle(set));
        dealt.push(offer);
    }
    dealt
}
