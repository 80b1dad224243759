//! Snake on the page.

mod board;
mod box_cell;
mod creature;
mod food;
mod grid;
mod menu;
mod placement;
mod report;

use yew::Html;

use super::game_view::{BoardInfo, GameView, Menu};
use crate::engine::Game;
use crate::games::snake::{Config, Snake};
use crate::round::StepTimes;
use crate::text::Text;
use crate::ui::components::Side;
use crate::ui::context::DisplayPrefs;

impl GameView for Snake {
    type Board = board::SnakeBoard;

    const SCENERY_OPTIONS: &str = "mode=wrap&pace=steady&length=70";

    fn scenery(&self, _: Option<StepTimes>) -> Html {
        board::scenery(self)
    }

    fn board_info(&self, prefs: DisplayPrefs) -> BoardInfo {
        let text = prefs.text();
        let board = self.board();
        let mut info = BoardInfo::new(self, board.width, board.height, text);
        info.turned = prefs.is_portrait && board.width > board.height;
        info.overlay_side = side_away_from_head(self, prefs.is_portrait, info.turned);
        if self.is_turn_based() {
            info.report = report::describe(self, info.turned, text).into();
        }
        info
    }

    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(*config, text)
    }
}

/// Where a panel must stand to leave the head in view, if not in the middle.
fn side_away_from_head(snake: &Snake, is_portrait: bool, turned: bool) -> Option<Side> {
    let board = snake.board();
    let (x, y) = board.position(snake.head());
    let sixth_across = x * 6 / board.width;
    let sixth_down = y * 6 / board.height;
    if matches!(sixth_across, 0 | 5) && !is_portrait {
        return None;
    }
    let sixth_along_window = if is_portrait && !turned { sixth_down } else { sixth_across };
    Some(if sixth_along_window < 3 { Side::End } else { Side::Start })
}
