//! Breakout on the page.

mod board;
mod bricks;
mod campaign_menu;
mod hud;
mod legend;
mod open_set;

use strum::VariantArray;
use yew::prelude::*;

use super::cartridge::{Cartridge, Face, Menu};
use super::choices::Choices;
use super::notice::Notice;
use super::shell::{Shell, Viewer};
use crate::engine::{Game, Options};
use crate::games::breakout::levels::LevelSet;
use crate::games::breakout::{Breakout, Config, Mode};
use crate::round::{Command, Round};
use crate::route::Query;
use crate::text::{Text, fill};

pub use legend::legend;
pub use open_set::LEVEL_FILE;

fn mode_words(mode: Mode, text: &Text) -> (&'static str, &'static str) {
    match mode {
        Mode::Classic => (text.classic, text.breakout_classic_hint),
        Mode::Campaign => (text.campaign, text.campaign_hint),
    }
}

impl Cartridge for Breakout {
    fn menu(config: &Config, text: &'static Text) -> Menu {
        let modes = Choices::new(text.mode, Mode::VARIANTS, config.mode, |mode| {
            (
                mode_words(mode, text).0,
                if mode == config.mode { config.remembered() } else { Config::new(mode).query() },
            )
        });
        let mut menu = Menu::new(modes, mode_words(config.mode, text).1);
        menu.tags.extend((config.set.id != 0).then(|| config.set.name.clone()));
        menu.tags.extend(
            (config.first_level > 0)
                .then(|| fill(text.level_number, &[("level", &(config.first_level + 1))])),
        );
        menu.tags.extend(config.slow.then(|| text.slow_ball.into()));
        menu
    }

    fn panels(config: &Config, shell: &Shell, choose: &Callback<Query>) -> Option<[Html; 2]> {
        let panels = || {
            [campaign_menu::front, campaign_menu::options].map(|panel| panel(config, shell, choose))
        };
        (config.mode == Mode::Campaign).then(panels)
    }

    fn personalise(config: &mut Config, shell: &Shell) {
        config.slow |= shell.profile().settings.slow_ball;
        if config.set_id != config.set.id {
            let set = shell.level_sets().into_iter().find(|set| set.id == config.set_id);
            if set.is_none() {
                shell.notify(Notice::Other(shell.text().set_missing.into()));
            }
            config.use_set(set.unwrap_or_else(LevelSet::built_in));
        }
    }

    fn face(&self, viewer: Viewer) -> Face {
        let text = viewer.text();
        let size = (self.tuning.court.x as usize, self.tuning.court.y as usize);
        let report = self.design().map(|_| {
            fill(text.campaign_report, &[("level", &(self.level + 1)), ("lives", &self.lives)])
        });
        Face {
            report: report.unwrap_or_default(),
            ..Face::new(mode_words(self.config.mode, text).0, size, self.outcome(), text)
        }
    }

    fn board(round: &Round<Self>, viewer: Viewer, send: &Callback<Command>) -> Html {
        board::board(round, viewer, send)
    }
}
