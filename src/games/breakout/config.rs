//! Breakout's modes, and their links.

use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use super::Campaign;
use super::run::{PerkPool, RunOptions, Tier};
use crate::codec::FormatError;
use crate::engine::{Measure, ModeInfo, Options, Uncounted};
use crate::route::{Named, Query, Reader, ReplayMode};

#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(ModeName), derive(IntoStaticStr, VariantArray))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Mode {
    Classic,
    Campaign(Campaign),
    Run(RunOptions),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub mode: Mode,
    pub slow: bool,
}

impl Config {
    /// The mode of that name, with its default options.
    pub fn named(name: ModeName) -> Self {
        Self { mode: read_mode(name, &mut Reader::new(&Query::default())), slow: false }
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        if let Mode::Campaign(campaign) = &self.mode { Some(campaign) } else { None }
    }

    pub fn run(&self) -> Option<RunOptions> {
        if let Mode::Run(options) = self.mode { Some(options) } else { None }
    }

    /// Any mode but a run stays as it is.
    #[must_use]
    pub fn with_perks(&self, perks: PerkPool) -> Self {
        match self.run() {
            Some(run) => Self { mode: Mode::Run(RunOptions { perks, ..run }), slow: self.slow },
            None => self.clone(),
        }
    }
}

impl From<RunOptions> for Config {
    fn from(options: RunOptions) -> Self {
        Self { mode: Mode::Run(options), slow: false }
    }
}

impl From<Campaign> for Config {
    fn from(campaign: Campaign) -> Self {
        Self { mode: Mode::Campaign(campaign), slow: false }
    }
}

fn read_mode(name: ModeName, link: &mut Reader) -> Mode {
    match name {
        ModeName::Classic => Mode::Classic,
        ModeName::Campaign => Mode::Campaign(Campaign::read(link)),
        ModeName::Run => Mode::Run(RunOptions::read(link)),
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let name = link.choice("mode").unwrap_or(ModeName::Classic);
        Self { mode: read_mode(name, link), slow: link.flag("slow") }
    }

    fn query(&self) -> Query {
        let query = Query::default().with("mode", self.mode_info().name);
        let query = match &self.mode {
            Mode::Classic => query,
            Mode::Campaign(campaign) => campaign.write(query),
            Mode::Run(options) => options.write(query),
        };
        query.with_flag("slow", self.slow)
    }

    fn for_newcomer() -> Self {
        Self::named(ModeName::Run)
    }

    fn remembered(&self) -> Option<Self> {
        match &self.mode {
            Mode::Classic => Some(self.without_settings()),
            Mode::Campaign(campaign) if campaign.is_made() => None,
            Mode::Campaign(campaign) => Some(campaign.starting_at(0).into()),
            Mode::Run(_) => Some(RunOptions::at(Tier::FIRST).into()),
        }
    }

    fn without_unlocks(&self) -> Self {
        match self.run().map(|run| run.perks) {
            Some(PerkPool::Unlocked(_)) => self.with_perks(PerkPool::Open),
            _ => self.clone(),
        }
    }

    fn with_slow_ball(&self, slow: bool) -> Self {
        Self { slow, ..self.clone() }
    }

    fn with_settings_of(&self, other: &Self) -> Self {
        let config = match other.run().map_or(PerkPool::Open, |run| run.perks) {
            PerkPool::Named(_) => self.clone(),
            own => self.with_perks(own),
        };
        Self { slow: other.slow, ..config }
    }

    fn mode_info(&self) -> ModeInfo {
        let info = ModeInfo::new(ModeName::from(&self.mode).name(), Measure::Points);
        match &self.mode {
            Mode::Classic | Mode::Run(_) => info,
            Mode::Campaign(campaign) => ModeInfo {
                latest_rules: 2,
                uncounted: campaign.set.is_partial.then_some(Uncounted::PartOfASet),
                is_for_one_occasion: campaign.is_made(),
                ..info
            },
        }
    }

    fn attach(&mut self, attachment: &[u8], mode: ReplayMode) -> Result<(), FormatError> {
        match &mut self.mode {
            Mode::Classic | Mode::Run(_) => Ok(()),
            Mode::Campaign(campaign) => campaign.attach(attachment, mode),
        }
    }
}
