//! Pong on the page.

mod board;
mod menu;

use std::rc::Rc;

use yew::prelude::*;

use super::game_view::{BoardInfo, GameView, Menu};
use crate::engine::{Game, Outcome};
use crate::games::pong::{COURT, Config, Mode, Pong};
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::context::{DisplayPrefs, Notice};

impl GameView for Pong {
    type Board = board::PongBoard;

    const SCENERY_OPTIONS: &str = "mode=match&opponent=hard&slow=1";

    fn scenery(self: &Rc<Self>, progress: Option<f64>) -> Html {
        board::scenery(self, progress)
    }

    fn progress(config: &Config, _: &SaveIndex, text: &Text) -> Option<AttrValue> {
        (config.mode == Mode::Versus).then_some(text.two_players.into())
    }

    fn board_info(&self, prefs: DisplayPrefs) -> BoardInfo {
        let text = prefs.text();
        let mode = self.config.mode;
        let mut info = BoardInfo::new(self, COURT.x as usize, COURT.y as usize, text);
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

    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(*config, text)
    }

    fn personalise(config: &mut Config, saved: &SaveIndex, _: &Text) -> Result<(), Notice> {
        config.slow |= saved.profile.settings.slow_ball;
        Ok(())
    }
}
