//! Pong's options.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Options, Strength};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Match,
    Versus,
}

/// Pong's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    pub mode: Mode,
    pub opponent: Strength,
    pub slow: bool,
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let mode = link.choice("mode").unwrap_or(Mode::Classic);
        let opponent = (mode == Mode::Match).then(|| link.choice("opponent")).flatten();
        Self { mode, opponent: opponent.unwrap_or(Strength::Normal), slow: link.flag("slow") }
    }

    fn query(&self) -> Query {
        let mut query = Query::default().with("mode", self.mode.name());
        if self.mode == Mode::Match {
            query = query.with("opponent", self.opponent.name());
        }
        query.with_flag("slow", self.slow)
    }

    fn remembered(&self) -> Query {
        Self { slow: false, ..*self }.query()
    }

    fn sets_records(&self) -> bool {
        self.mode != Mode::Versus
    }
}
