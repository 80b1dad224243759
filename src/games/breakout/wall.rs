//! The field of bricks.

use std::rc::Rc;

use glam::DVec2;

use super::brick::COLOURS;
use super::levels::Level;
use super::{Brick, BrickKind, Pickup, Tuning};
use crate::engine::{Random, Rect};
use crate::games::court::STEPS_PER_SECOND;

const CLASSIC_ROWS: usize = 10;
const STEPS_TO_HEAL: u32 = 4 * STEPS_PER_SECOND;
const FULLY_HEALED: u8 = 3;

/// A level's bricks as they stand now.
#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    tuning: &'static Tuning,
    /// Row by row. Shared between copies until a brick changes, since most steps change none.
    cells: Rc<Vec<Option<Brick>>>,
    /// The bonuses of empty cells, for the bricks that grow there.
    unclaimed: Rc<Vec<Option<Pickup>>>,
    breakable: usize,
    breakable_at_first: usize,
    /// In steps.
    age: u32,
}

impl Wall {
    pub fn classic(tuning: &'static Tuning, random: &mut Random) -> Self {
        let brick = |_| Some(Brick::plain(random.below(COLOURS) as u8));
        Self::new(tuning, (0..tuning.columns * CLASSIC_ROWS).map(brick).collect())
    }

    pub fn of_level(tuning: &'static Tuning, level: &Level) -> Self {
        let unclaimed = Rc::new(level.unclaimed_bonuses().collect());
        Self { unclaimed, ..Self::new(tuning, level.cells().collect()) }
    }

    fn new(tuning: &'static Tuning, cells: Vec<Option<Brick>>) -> Self {
        let breakable = cells.iter().flatten().filter(|brick| brick.is_breakable()).count();
        Self {
            tuning,
            cells: Rc::new(cells),
            unclaimed: Rc::default(),
            breakable,
            breakable_at_first: breakable,
            age: 0,
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.breakable == 0
    }

    /// The hits that the breakable bricks take.
    pub fn hits_left(&self) -> u32 {
        let breakable = self.cells.iter().flatten().filter(|brick| brick.is_breakable());
        breakable.map(|brick| u32::from(brick.hits)).sum()
    }

    pub fn is_nine_tenths_cleared(&self) -> bool {
        self.breakable * 10 <= self.breakable_at_first
    }

    /// The cells around `index`, and `index` itself.
    pub fn neighbourhood(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.cells_in(Rect::around(self.rect(index).centre(), self.tuning.cell * 2.0))
    }

    /// Takes one hit off a brick that survives it.
    pub(super) fn crack(&mut self, index: usize, brick: Brick) {
        let kind = if brick.kind == BrickKind::Hidden { BrickKind::Tough } else { brick.kind };
        self.set(index, Some(Brick { kind, hits: brick.hits - 1, touched: self.age, ..brick }));
    }

    pub(super) fn grow(&mut self, index: usize, colour: u8) {
        let bonus = Rc::make_mut(&mut self.unclaimed).get_mut(index).and_then(Option::take);
        self.set(index, Some(Brick { bonus, ..Brick::plain(colour) }));
    }

    pub(super) fn step(&mut self) {
        self.age += 1;
        for index in 0..self.cells.len() {
            if let Some(brick @ Brick { kind: BrickKind::Healing, hits: ..FULLY_HEALED, .. }) =
                self.cells[index]
                && self.age - brick.touched >= STEPS_TO_HEAL
            {
                self.set(index, Some(Brick { hits: brick.hits + 1, touched: self.age, ..brick }));
            }
        }
    }

    pub fn cells(&self) -> &Rc<Vec<Option<Brick>>> {
        &self.cells
    }

    pub fn bricks(&self) -> impl Iterator<Item = (usize, Brick)> {
        self.cells.iter().enumerate().filter_map(|(index, cell)| Some((index, (*cell)?)))
    }

    pub fn rect(&self, index: usize) -> Rect {
        let (column, row) = (index % self.tuning.columns, index / self.tuning.columns);
        let min = DVec2::new(column as f64, row as f64) * self.tuning.cell;
        Rect { min, max: min + self.tuning.cell }
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (columns, rows) = (self.tuning.columns, self.cells.len() / self.tuning.columns);
        let (low, high) = (area.min / self.tuning.cell, area.max / self.tuning.cell);
        let span = |low: f64, high: f64, count: usize| low as usize..(high as usize + 1).min(count);
        span(low.y, high.y, rows).flat_map(move |row| {
            span(low.x, high.x, columns).map(move |column| row * columns + column)
        })
    }

    pub fn bricks_near(&self, centre: DVec2, reach: f64) -> impl Iterator<Item = (usize, Rect)> {
        let occupied = self
            .cells_in(Rect::around(centre, DVec2::splat(reach * 2.0)))
            .filter(|&index| self.cells[index].is_some());
        occupied.map(|index| (index, self.rect(index)))
    }

    pub(super) fn set(&mut self, index: usize, brick: Option<Brick>) {
        let counts = |cell: Option<Brick>| usize::from(cell.is_some_and(Brick::is_breakable));
        self.breakable = self.breakable + counts(brick) - counts(self.cells[index]);
        Rc::make_mut(&mut self.cells)[index] = brick;
    }
}
