//! Some bricks of each wall are bombs.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::Run;
use crate::games::breakout::run::state::Hit;
use crate::games::breakout::{Brick, BrickKind};

pub struct Powder;

impl PerkHooks for Powder {
    fn card(&self) -> Card {
        Card { family: Family::Chain, numbers: [3, 5, 7, 9, 11, 13], goal: None }
    }

    fn on_wall(&self, run: &mut Run, held: Held) {
        let plain = run.wall.bricks().filter(|(_, brick)| brick.kind == BrickKind::Plain);
        let mut cells = Vec::from_iter(plain.map(|(cell, _)| cell));
        run.random.shuffle(&mut cells);
        for cell in cells.into_iter().take(held.number as usize) {
            run.wall.set(cell, Some(Brick::new(BrickKind::Explosive, 1)));
        }
    }

    fn on_break(&self, run: &mut Run, held: Held, _: Hit, brick: Brick) {
        if brick.kind == BrickKind::Explosive {
            run.fire(held);
        }
    }
}
