//! Breakout's options, and the measurements of each mode.

use std::f64::consts::FRAC_1_SQRT_2;
use std::rc::Rc;

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

use super::levels::{self, LevelSet};
use crate::codec::FormatError;
use crate::engine::Options;
use crate::route::{Named, Query, Reader, ReplayMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Campaign,
}

/// Lengths are in court units, and speeds in units a second.
#[derive(Debug, PartialEq)]
pub struct Tuning {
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
    /// The sideways part of the serve's heading.
    pub serve_aim: f64,
    pub lives: u32,
}

const CLASSIC: Tuning = Tuning {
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
    serve_aim: FRAC_1_SQRT_2,
    lives: 1,
};

const CAMPAIGN: Tuning = Tuning {
    court: DVec2::new(560.0, 480.0),
    cell: DVec2::new(40.0, 20.0),
    columns: levels::COLUMNS,
    paddle: DVec2::new(80.0, 12.0),
    paddle_y: 442.0,
    ball_radius: 6.0,
    serve_speed: 250.0,
    top_speed: 500.0,
    quickening: 1.007,
    points_per_hit: 100,
    serve_aim: 0.45,
    lives: 3,
};

/// Breakout's options.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub mode: Mode,
    pub slow: bool,
    /// The id of the set that the link names. `set` is another until [`Config::use_set`] is called.
    pub set_id: u32,
    pub set: Rc<LevelSet>,
    /// Counted from 0.
    pub first_level: usize,
}

impl Config {
    pub fn tuning(&self) -> &'static Tuning {
        match self.mode {
            Mode::Classic => &CLASSIC,
            Mode::Campaign => &CAMPAIGN,
        }
    }

    pub fn new(mode: Mode) -> Self {
        Self { mode, slow: false, set_id: 0, set: LevelSet::built_in(), first_level: 0 }
    }

    pub fn use_set(&mut self, set: Rc<LevelSet>) {
        self.first_level = self.first_level.min(set.levels.len() - 1);
        self.set_id = set.id;
        self.set = set;
    }

    /// These options, starting from another level.
    pub fn starting_at(&self, level: usize) -> Query {
        if level == 0 {
            self.remembered()
        } else {
            self.remembered().with("level", &(level + 1).to_string())
        }
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let mut config = Self::new(link.choice("mode").unwrap_or(Mode::Classic));
        config.slow = link.flag("slow");
        if config.mode == Mode::Campaign {
            config.set_id = link.number("set", 0..=u32::MAX.into()).unwrap_or(0) as u32;
            let levels =
                if config.set_id == 0 { config.set.levels.len() } else { levels::MOST_LEVELS };
            config.first_level = link.number("level", 1..=levels as u64).unwrap_or(1) as usize - 1;
        }
        config
    }

    fn query(&self) -> Query {
        self.starting_at(self.first_level).with_flag("slow", self.slow)
    }

    fn remembered(&self) -> Query {
        let query = Query::default().with("mode", self.mode.name());
        if self.set_id == 0 { query } else { query.with("set", &self.set_id.to_string()) }
    }

    fn attach(&mut self, attachment: &[u8], mode: ReplayMode) -> Result<(), FormatError> {
        if self.set_id != self.set.id {
            let set = LevelSet::from_excerpt(self.set_id, self.first_level, attachment, mode)?;
            self.use_set(Rc::new(set));
        }
        Ok(())
    }

    fn sets_records(&self) -> bool {
        !self.set.is_partial
    }

    fn level_set_name(&self) -> Option<&str> {
        (!self.set.is_built_in()).then_some(&self.set.name)
    }
}
