//! Darts, which rise from the paddle's line, and the coins and stones that fall to it.

use glam::DVec2;

use super::Mark;
use super::state::{COURT, Hit, Run};
use crate::engine::Cue;
use crate::games::breakout::Mover;
use crate::games::court::{Paddle, STEPS_PER_SECOND};

pub const DART: DVec2 = DVec2::new(4.0, 16.0);
pub const COIN: DVec2 = DVec2::splat(16.0);
pub const STONE: DVec2 = DVec2::splat(22.0);
const MOST_DARTS: usize = 8;
const MOST_COINS: usize = 6;
/// Units a step. A dart's is less than a brick's height, so it cannot skip one.
const DART_RISE: DVec2 = DVec2::new(0.0, -8.0);
const COIN_FALL: DVec2 = DVec2::new(0.0, 2.0);
const STONE_FALL: DVec2 = DVec2::new(0.0, 1.8);
const DART_DAMAGE: u8 = 2;
const COIN_POINTS: u32 = 250;
const STEPS_CHIPPED: u32 = 3 * STEPS_PER_SECOND;

impl Run {
    /// Side by side, a brick's width apart, around `x`.
    pub(super) fn shoot_darts(&mut self, count: u32, x: f64) {
        let pitch = self.wall.layout.cell.x;
        let span = f64::from(count - 1) * pitch;
        let left = (x - span / 2.0).clamp(DART.x, COURT.x - DART.x - span);
        let dart =
            |number| Mover::at(DVec2::new(left + f64::from(number) * pitch, self.paddle.centre.y));
        self.darts.extend((0..count).map(dart));
        self.darts.truncate(MOST_DARTS);
    }

    pub(super) fn drop_coin(&mut self, at: DVec2) {
        if self.coins.len() < MOST_COINS {
            self.coins.push(Mover::at(at));
        }
    }

    pub(super) fn drop_stone(&mut self, at: DVec2) {
        self.stones.push(Mover::at(at));
    }

    pub(super) fn move_drops(&mut self) {
        for dart in std::mem::take(&mut self.darts) {
            let dart = dart.moved(DART_RISE);
            let brick = self
                .wall
                .bricks_near(dart.centre, DART.x)
                .find(|(_, rect)| rect.overlaps(dart.centre, DART.x));
            match brick {
                Some((cell, _)) => self.land(Hit { cell, damage: DART_DAMAGE, by: None }),
                None if dart.centre.y > 0.0 => self.darts.push(dart),
                None => {}
            }
        }
        for at in fall(&mut self.coins, COIN_FALL, COIN, &self.paddle) {
            self.collect_coin(at);
        }
        for at in fall(&mut self.stones, STONE_FALL, STONE, &self.paddle) {
            self.chipped = STEPS_CHIPPED;
            self.cue(Cue::Poison, at);
        }
    }

    pub(super) fn collect_all_coins(&mut self) {
        for coin in std::mem::take(&mut self.coins) {
            self.collect_coin(coin.centre);
        }
    }

    fn collect_coin(&mut self, at: DVec2) {
        self.award(COIN_POINTS);
        self.marks.count(Mark::Coins);
        self.cue(Cue::Catch, at);
        self.each_perk(|hooks, run, held| hooks.on_coin(run, held));
    }
}

/// Returns the places of those that have met the paddle.
fn fall(drops: &mut Vec<Mover>, by: DVec2, size: DVec2, paddle: &Paddle) -> Vec<DVec2> {
    drops.iter_mut().for_each(|drop| *drop = drop.moved(by));
    drops.retain(|drop| drop.centre.y < COURT.y);

    drops.extract_if(.., |drop| paddle.catches(drop.centre, size)).map(|drop| drop.centre).collect()
}
