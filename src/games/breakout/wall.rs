//! The field of bricks.

use std::rc::Rc;

use glam::DVec2;

use super::brick::COLOURS;
use super::levels::Level;
use super::{Brick, BrickKind, Pickup};
use crate::engine::{Random, Rect};
use crate::games::court::STEPS_PER_SECOND;

const CLASSIC_ROWS: usize = 10;
const STEPS_TO_HEAL: u32 = 4 * STEPS_PER_SECOND;
const FULLY_HEALED: u8 = 3;

/// The grid that a wall's bricks stand in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// In court units.
    pub cell: DVec2,
    pub columns: usize,
}

/// A level's bricks as they stand now.
#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    pub layout: Layout,
    /// Where its top left corner is on the court.
    pub origin: DVec2,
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
    pub fn classic(layout: Layout, random: &mut Random) -> Self {
        let brick = |_| Some(Brick::plain(random.below(COLOURS) as u8));
        Self::new(layout, (0..layout.columns * CLASSIC_ROWS).map(brick).collect())
    }

    pub fn of_level(layout: Layout, level: &Level) -> Self {
        let unclaimed = Rc::new(level.unclaimed_bonuses().collect());
        Self { unclaimed, ..Self::new(layout, level.cells().collect()) }
    }

    pub(super) fn new(layout: Layout, cells: Vec<Option<Brick>>) -> Self {
        let breakable = cells.iter().flatten().filter(|brick| brick.is_breakable()).count();
        Self {
            layout,
            origin: DVec2::ZERO,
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

    /// The breakable bricks that are left.
    pub fn breakable(&self) -> usize {
        self.breakable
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
        self.cells_in(Rect::around(self.centre(index), self.layout.cell * 2.0))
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
        let (column, row) = (index % self.layout.columns, index / self.layout.columns);
        let min = self.origin + DVec2::new(column as f64, row as f64) * self.layout.cell;
        Rect { min, max: min + self.layout.cell }
    }

    pub fn centre(&self, index: usize) -> DVec2 {
        self.rect(index).centre()
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (columns, rows) = (self.layout.columns, self.cells.len() / self.layout.columns);
        let [low, high] =
            [area.min, area.max].map(|corner| (corner - self.origin) / self.layout.cell);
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

    /// Whether a disc overlaps any brick.
    pub fn overlaps(&self, centre: DVec2, radius: f64) -> bool {
        self.bricks_near(centre, radius).any(|(_, rect)| rect.overlaps(centre, radius))
    }

    pub(super) fn set(&mut self, index: usize, brick: Option<Brick>) {
        let counts = |cell: Option<Brick>| usize::from(cell.is_some_and(Brick::is_breakable));
        self.breakable = self.breakable + counts(brick) - counts(self.cells[index]);
        Rc::make_mut(&mut self.cells)[index] = brick;
    }
}
