//! Breakout's options, and the measurements of each mode.

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::Options;
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
}

/// Lengths are in court units, and speeds in units a second.
#[derive(Debug, PartialEq)]
pub struct Table {
    pub court: DVec2,
    pub cell: DVec2,
    pub columns: usize,
    pub paddle: DVec2,
    pub paddle_y: f64,
    pub ball_radius: f64,
    pub serve_speed: f64,
    pub top_speed: f64,
    /// Each hit on a brick multiplies the speed by this.
    pub quickening: f64,
    pub points_per_hit: u32,
}

const CLASSIC: Table = Table {
    court: DVec2::splat(500.0),
    cell: DVec2::new(100.0, 30.0),
    columns: 5,
    paddle: DVec2::new(200.0, 30.0),
    paddle_y: 475.0,
    ball_radius: 15.0,
    serve_speed: 141.0,
    top_speed: 400.0,
    quickening: 1.02,
    points_per_hit: 10,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub mode: Mode,
    pub slow: bool,
}

impl Config {
    pub fn table(&self) -> &'static Table {
        match self.mode {
            Mode::Classic => &CLASSIC,
        }
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        Self { mode: link.choice("mode").unwrap_or(Mode::Classic), slow: link.flag("slow") }
    }

    fn query(&self) -> Query {
        self.lasting().with_flag("slow", self.slow)
    }

    fn lasting(&self) -> Query {
        Query::default().with("mode", self.mode.name())
    }

    fn sets_records(&self) -> bool {
        true
    }
}
