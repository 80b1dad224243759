//! The field of bricks.

use std::rc::Rc;

use glam::DVec2;

use super::Table;
use crate::engine::{Random, Rect};

const CLASSIC_ROWS: usize = 10;
const COLOURS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub colour: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    table: &'static Table,
    /// Row by row. Shared between copies until a brick changes, since most steps change none.
    cells: Rc<Vec<Option<Brick>>>,
}

impl Wall {
    pub fn classic(table: &'static Table, random: &mut Random) -> Self {
        let brick = |_| Some(Brick { colour: random.below(COLOURS) as u8 });
        Self { table, cells: Rc::new((0..table.columns * CLASSIC_ROWS).map(brick).collect()) }
    }

    pub fn cells(&self) -> &Rc<Vec<Option<Brick>>> {
        &self.cells
    }

    pub fn bricks(&self) -> impl Iterator<Item = (usize, Brick)> {
        self.cells.iter().enumerate().filter_map(|(index, cell)| Some((index, (*cell)?)))
    }

    pub fn rect(&self, index: usize) -> Rect {
        let (column, row) = (index % self.table.columns, index / self.table.columns);
        let min = DVec2::new(column as f64, row as f64) * self.table.cell;
        Rect { min, max: min + self.table.cell }
    }

    /// The cells that a square reaching this far from `centre` touches.
    pub fn cells_near(&self, centre: DVec2, reach: f64) -> impl Iterator<Item = usize> + use<> {
        let (columns, rows) = (self.table.columns, self.cells.len() / self.table.columns);
        let (low, high) = ((centre - reach) / self.table.cell, (centre + reach) / self.table.cell);
        let span = |low: f64, high: f64, count: usize| low as usize..(high as usize + 1).min(count);
        span(low.y, high.y, rows).flat_map(move |row| {
            span(low.x, high.x, columns).map(move |column| row * columns + column)
        })
    }

    pub fn bricks_near(&self, centre: DVec2, reach: f64) -> impl Iterator<Item = (usize, Rect)> {
        let occupied = self.cells_near(centre, reach).filter(|&index| self.cells[index].is_some());
        occupied.map(|index| (index, self.rect(index)))
    }

    pub(super) fn set(&mut self, index: usize, brick: Option<Brick>) {
        Rc::make_mut(&mut self.cells)[index] = brick;
    }
}
