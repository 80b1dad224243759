//! Pong's modes, and their links.

use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use super::{Rung, Strength};
use crate::engine::{Measure, ModeInfo, Options, Uncounted};
use crate::route::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(ModeName), derive(IntoStaticStr, VariantArray))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Mode {
    Classic,
    /// Against the computer.
    Match {
        opponent: Strength,
        smash: bool,
    },
    /// `None` stands for the first rung that the player has not won.
    Ladder(Option<Rung>),
    Versus {
        smash: bool,
    },
}

impl Mode {
    /// Whether a press smashes the ball, and a moving paddle spins it.
    pub fn has_smash(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Match { smash, .. } | Self::Versus { smash } => smash,
            Self::Ladder(_) => true,
        }
    }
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

    /// The mode of that name as a title first offers it, which is with smash where that is an option.
    pub fn offered(name: ModeName) -> Self {
        Self::new(read_mode(name, &mut Reader::new(&Query::default().with_flag("smash", true))))
    }

    pub fn rung(&self) -> Option<Rung> {
        if let Mode::Ladder(rung) = self.mode { Some(rung.unwrap_or_default()) } else { None }
    }
}

impl From<Rung> for Config {
    fn from(rung: Rung) -> Self {
        Self::new(Mode::Ladder(Some(rung)))
    }
}

fn read_mode(name: ModeName, link: &mut Reader) -> Mode {
    match name {
        ModeName::Classic => Mode::Classic,
        ModeName::Match => Mode::Match {
            opponent: link.choice("opponent").unwrap_or(Strength::Normal),
            smash: link.flag("smash"),
        },
        ModeName::Ladder => Mode::Ladder(
            link.index("rung", Rung::VARIANTS.len()).map(|index| Rung::VARIANTS[index]),
        ),
        ModeName::Versus => Mode::Versus { smash: link.flag("smash") },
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
            Mode::Classic => query,
            Mode::Match { opponent, smash } => {
                query.with("opponent", opponent.name()).with_flag("smash", smash)
            }
            Mode::Ladder(rung) => query.with_number("rung", rung.map(Rung::number)),
            Mode::Versus { smash } => query.with_flag("smash", smash),
        };
        query.with_flag("slow", self.slow)
    }

    fn for_newcomer() -> Self {
        Self::offered(ModeName::Ladder)
    }

    fn remembered(&self) -> Option<Self> {
        Some(match self.mode {
            Mode::Ladder(_) => Self::new(Mode::Ladder(None)),
            mode @ (Mode::Classic | Mode::Match { .. } | Mode::Versus { .. }) => Self::new(mode),
        })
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
            Mode::Match { .. } | Mode::Ladder(_) => (Measure::Margin, None),
            Mode::Versus { .. } => (Measure::Margin, Some(Uncounted::SeveralPlayers)),
        };
        ModeInfo { uncounted, ..ModeInfo::new(ModeName::from(self.mode).name(), measure) }
    }
}
