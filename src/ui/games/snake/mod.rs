//! Snake on the page.

mod arena;
mod board;
mod box_cell;
mod briefing;
mod clock;
mod creature;
mod editing;
mod glides;
mod grid;
mod items;
mod journey;
mod made;
mod menu;
mod options;
mod presets;
mod report;
mod rule_fields;
mod skins;
mod sprite;
mod thumbnail;
mod twists;

use std::rc::Rc;

use yew::prelude::*;

pub use self::editing::SNAKE_EDITING;
pub use self::journey::JourneyMap;
use super::game_view::{BoardInfo, GameView};
use super::{Description, ModeEntry};
use crate::editor::Draft;
use crate::engine::Game;
use crate::games::snake::{Config, FreePlay, LevelSource, Mode, Pace, Preset, SnakeGame, daily};
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::components::Side;
use crate::ui::context::DisplayPrefs;

impl GameView for SnakeGame {
    type Board = board::SnakeBoard;

    type TitleRows = menu::SnakeTitleRows;
    type OptionRows = options::SnakeOptionRows;

    fn scenery_config() -> Config {
        let long = FreePlay { length: Some(70), ..FreePlay::new(Preset::Wrap) };
        Config { mode: Mode::Free(long), pace: Pace::Steady }
    }

    fn scenery(self: &Rc<Self>, _: Option<f64>) -> Html {
        board::scenery(self)
    }

    fn board_info(&self, prefs: DisplayPrefs) -> BoardInfo {
        let text = prefs.text();
        let board = self.board();
        let mut info = BoardInfo::new(self, board.width, board.height, text);
        info.turned = prefs.is_portrait && board.width > board.height;
        if self.countdown().is_none() {
            info.overlay_side = side_away_from_head(self, prefs.is_portrait, info.turned);
        }
        if let Some(news) = arena::news(self, text) {
            info.report = news.into();
        } else if self.is_turn_based() {
            info.report = report::describe(self, info.turned, text).into();
        }
        if let Some(arena) = self.arena() {
            info.score_text = format!("{}–{}", self.score(), arena.wins_against()).into();
            info.verdict = arena::bout_result(arena, text).unwrap_or(info.verdict);
        } else if let Some(goal) = self.rules().goal {
            info.score_text = format!("{}/{goal}", self.score()).into();
        }
        if let (Mode::Level(source), Some(level)) = (&self.config().mode, self.level()) {
            let name = briefing::level_title(source, text).unwrap_or_default();
            let heading = format!("{name} — {}", briefing::goal(level, text));
            info.briefing = Some((heading, briefing::twist_lines(level, text)));
        }
        if self.outcome().is_some() && clock::is_timed(self, prefs) {
            info.remark = clock::describe_splits(self.stopwatch(), text);
        }
        info
    }

    fn modes(config: &Config, text: &Text) -> Vec<ModeEntry<Config>> {
        menu::modes(config, text)
    }

    fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
        menu::describe(config, saved, text)
    }

    fn copy_to_edit(config: &Config, text: &'static Text) -> Option<Draft> {
        let name = match &config.mode {
            Mode::Level(LevelSource::Made(..)) => return Some(Draft::of_snake(config)),
            Mode::Level(source) => briefing::level_title(source, text)?,
            Mode::Free(free) if free.rules.maze.is_some() => text.maze.into(),
            _ => return None,
        };
        Some(Draft { name, ..Draft::of_snake(config) })
    }
}

/// A day's level in words, and as a picture.
pub fn daily_preview(day: u32, text: &Text) -> (String, Html) {
    let level = daily::level(day);
    let twists = briefing::twist_names(&level, text).join(" · ");
    (format!("{twists} · {}", briefing::goal(&level, text)), thumbnail::thumbnail(&level))
}

/// Where a panel must stand to leave the head in view, if not in the middle.
fn side_away_from_head(snake: &SnakeGame, is_portrait: bool, turned: bool) -> Option<Side> {
    let board = snake.board();
    let (x, y) = board.position(snake.body().head());
    let sixth_across = x * 6 / board.width;
    let sixth_down = y * 6 / board.height;
    if matches!(sixth_across, 0 | 5) && !is_portrait {
        return None;
    }
    let sixth_along_window = if is_portrait && !turned { sixth_down } else { sixth_across };
    Some(if sixth_along_window < 3 { Side::End } else { Side::Start })
}
