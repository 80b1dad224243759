//! Random numbers that are the same on every target and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The number that fixes every random choice of a round.
pub type Seed = u64;

/// Ranges are mapped here because `rand` may change its sampling in a minor version.
#[derive(Clone, Debug, PartialEq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Each `key` gives an independent stream of the same seed.
    pub fn new(seed: Seed, key: u64) -> Self {
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base ^ key))
    }

    /// Uniform from −1 to 1.
    pub fn spread(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 52) as f64 - 1.0
    }

    /// Close to normal, with a mean of 0 and a standard deviation of 1.
    pub fn bell(&mut self) -> f64 {
        (0..12).map(|_| self.spread()).sum::<f64>() / 2.0
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_random_stream_is_pinned() {
        let mut random = Random::new(42, 1);
        assert_eq!([0; 4].map(|_| random.below(1000)), [729, 717, 130, 163]);
    }
}
