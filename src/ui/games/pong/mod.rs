//! Pong on the page.

mod board;
mod menu;

use std::rc::Rc;

use yew::prelude::*;

use super::game_view::{BoardInfo, GameView};
use super::{Description, ModeEntry};
use crate::engine::{Game, Outcome, Strength};
use crate::games::pong::{COURT, Config, Mode, Pong};
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::context::DisplayPrefs;

impl GameView for Pong {
    type Board = board::PongBoard;

    type TitleRows = menu::PongTitleRows;
    type OptionRows = menu::PongOptionRows;

    fn scenery_config() -> Config {
        Config { mode: Mode::Match(Strength::Hard), slow: true }
    }

    fn scenery(self: &Rc<Self>, progress: Option<f64>) -> Html {
        board::scenery(self, progress)
    }

    fn board_info(&self, prefs: DisplayPrefs) -> BoardInfo {
        let text = prefs.text();
        let mode = self.config.mode;
        let mut info = BoardInfo::new(self, COURT.x as usize, COURT.y as usize, text);
        info.is_slow = self.config.slow;
        info.verdict = match (mode, self.outcome()) {
            (Mode::Versus, Some(Outcome::Won)) => text.bottom_wins,
            (Mode::Versus, _) => text.top_wins,
            (_, Some(Outcome::Won)) => text.computer_loses,
            (_, _) => text.you_lose,
        };
        if mode != Mode::Classic {
            let [bottom, top] = self.points;
            info.score_text = format!("{bottom}–{top}").into();
        }
        info
    }

    fn modes(config: &Config, text: &Text) -> Vec<ModeEntry<Config>> {
        menu::modes(config, text)
    }

    fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
        menu::describe(config, saved, text)
    }
}
