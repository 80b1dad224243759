//! Breakout on the page.

mod board;
mod bricks;
mod campaign_menu;
mod editing;
mod hud;
mod legend;
mod level_grid;
mod menu;
mod pickups;
mod tally;
mod thumbnail;

use std::rc::Rc;

use yew::prelude::*;

use super::game_view::{BoardInfo, GameView, Menu};
use crate::editor::Draft;
use crate::engine::{Game, Options, Outcome};
use crate::games::breakout::{Breakout, Config, Mode};
use crate::route::Query;
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::components::Epilogue;
use crate::ui::context::{DisplayPrefs, Notice};
use campaign_menu::{CampaignLinks, CampaignOptions};

pub use editing::BREAKOUT_EDITING;
pub use legend::Legend;

impl GameView for Breakout {
    type Board = board::BreakoutBoard;

    const SCENERY_OPTIONS: &str = "mode=campaign&level=2&slow=1";

    fn scenery(self: &Rc<Self>, progress: Option<f64>) -> Html {
        board::scenery(self, progress)
    }

    fn progress(config: &Config, saved: &SaveIndex, text: &Text) -> Option<AttrValue> {
        let count = config.set.levels.len();
        let level = count.min(saved.profile.furthest_level(config.set.id).saturating_add(1));
        let progress = fill(text.level_of, &[("level", &level), ("count", &count)]);
        (config.mode == Mode::Campaign && config.design.is_none()).then(|| progress.into())
    }

    fn board_info(&self, prefs: DisplayPrefs) -> BoardInfo {
        let text = prefs.text();
        let court = self.tuning.court;
        let mut info = BoardInfo::new(self, court.x as usize, court.y as usize, text);
        if self.shows_tally() {
            info.report = tally::report(self.tally, text).into();
        } else if self.config.mode == Mode::Campaign {
            info.report =
                fill(text.campaign_report, &[("level", &(self.level + 1)), ("lives", &self.lives)])
                    .into();
        }
        info
    }

    fn epilogue(&self, _: &SaveIndex, text: &Text) -> Epilogue {
        let has_come_further = self.level > self.config.first_level;
        let onward = (has_come_further && self.outcome() == Some(Outcome::Lost)).then(|| {
            let label = fill(text.go_on_from, &[("level", &(self.level + 1))]);
            (label.into(), Config { first_level: self.level, ..self.config.clone() }.query())
        });
        Epilogue { onward, news: None }
    }

    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(config, text)
    }

    fn title_extras(config: &Config, on_choose: &Callback<Query>) -> Option<Html> {
        (config.mode == Mode::Campaign)
            .then(|| html! { <CampaignLinks config={config.clone()} {on_choose} /> })
    }

    fn options_extras(config: &Config, on_choose: &Callback<Query>) -> Option<Html> {
        (config.mode == Mode::Campaign)
            .then(|| html! { <CampaignOptions config={config.clone()} {on_choose} /> })
    }

    fn copy_to_edit(config: &Config, text: &'static Text) -> Option<Draft> {
        let mut draft = (config.mode == Mode::Campaign).then(|| Draft::of_breakout(config))?;
        if config.set.is_built_in() {
            draft.name = menu::level_name(&config.set, config.first_level, text).to_string();
        }
        Some(draft)
    }

    fn personalise(config: &mut Config, saved: &SaveIndex, text: &Text) -> Result<(), Notice> {
        config.slow |= saved.profile.settings.slow_ball;
        Self::use_saved_levels(config, saved);
        if config.set_id != config.set.id {
            *config = Config { slow: config.slow, ..Config::new(Mode::Campaign) };
            return Err(Notice::Problem(text.set_missing.into()));
        }
        Ok(())
    }

    fn use_saved_levels(config: &mut Config, saved: &SaveIndex) {
        if let Some(set) = saved.level_set(config.set_id) {
            config.use_set(set.clone());
        }
    }
}
