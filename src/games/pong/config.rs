//! Pong's modes, and their links.

use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use crate::engine::{Measure, ModeInfo, Options, Strength, Uncounted};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(ModeName), derive(IntoStaticStr, VariantArray))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Mode {
    Classic,
    /// Against the computer.
    Match(Strength),
    Versus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub mode: Mode,
    pub slow: bool,
}

impl Config {
    pub fn new(mode: Mode) -> Self {
        Self { mode, slow: false }
    }

    /// The mode of that name, with its default options.
    pub fn named(name: ModeName) -> Self {
        Self::new(read_mode(name, &mut Reader::new(&Query::default())))
    }
}

fn read_mode(name: ModeName, link: &mut Reader) -> Mode {
    match name {
        ModeName::Classic => Mode::Classic,
        ModeName::Match => Mode::Match(link.choice("opponent").unwrap_or(Strength::Normal)),
        ModeName::Versus => Mode::Versus,
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let name = link.choice("mode").unwrap_or(ModeName::Classic);
        Self { mode: read_mode(name, link), slow: link.flag("slow") }
    }

    fn query(&self) -> Query {
        let query = Query::default().with("mode", self.mode_info().name);
        let query = match self.mode {
            Mode::Match(opponent) => query.with("opponent", opponent.name()),
            Mode::Classic | Mode::Versus => query,
        };
        query.with_flag("slow", self.slow)
    }

    fn for_newcomer() -> Self {
        Self::named(ModeName::Match)
    }

    fn remembered(&self) -> Option<Self> {
        Some(self.without_settings())
    }

    fn with_slow_ball(&self, slow: bool) -> Self {
        Self { slow, ..*self }
    }

    fn with_settings_of(&self, other: &Self) -> Self {
        Self { slow: other.slow, ..*self }
    }

    fn mode_info(&self) -> ModeInfo {
        let (measure, uncounted) = match self.mode {
            Mode::Classic => (Measure::Points, None),
            Mode::Match(_) => (Measure::Margin, None),
            Mode::Versus => (Measure::Margin, Some(Uncounted::TwoPlayers)),
        };
        ModeInfo { uncounted, ..ModeInfo::new(ModeName::from(self.mode).name(), measure) }
    }
}
